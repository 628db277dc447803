name: Validate

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Rulebinder is in no package index, so a package found there under its name would be somebody else's.
      - name: Install Rulebinder
        env:
          SOURCE: ${{ vars.RULEBINDER_SOURCE }}
        run: |
          case "$SOURCE" in
            */*|*.whl) python -m pip install "$SOURCE" ;;
            *) echo "::error::Set the repository variable RULEBINDER_SOURCE, as README.md describes."; exit 1 ;;
          esac
      - run: rulebinder validate --strict --format github .
