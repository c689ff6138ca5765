# These run the project's own ruff and Biome, so their versions are those that CI uses.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types_or: [python, pyi, jupyter]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types_or: [python, pyi, jupyter, markdown]
      - id: biome
        name: Biome
        entry: node_modules/.bin/biome check --write --error-on-warnings --no-errors-on-unmatched
        language: system
        files: ^(js|tests)/
