name: Validate

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Where pip gets Rulebinder: a git+https:// address, or the path of a wheel in this repository.
  # It is written here because a pull request from a fork is given none of the repository's variables.
  RULEBINDER_SOURCE: ""

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # Rulebinder is in no package index, so a package found there under its name would be somebody else's.
      - name: Install Rulebinder
        run: |
          case "$RULEBINDER_SOURCE" in
            */*|*.whl) python -m pip install "$RULEBINDER_SOURCE" ;;
            *) echo "::error::Fill in RULEBINDER_SOURCE in .github/workflows/validate.yml."; exit 1 ;;
          esac
      - run: rulebinder validate --strict --format github .
