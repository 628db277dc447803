repos:
  - repo: local
    hooks:
      - id: rulebinder
        name: Validate the game
        entry: rulebinder validate --strict .
        language: system
        pass_filenames: false
        always_run: true
