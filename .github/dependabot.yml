version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      npm:
        patterns: ["*"]
    # The build patches these two. docs/maintainers/releasing.md has the checklist for updating them.
    ignore:
      - dependency-name: pyodide
      - dependency-name: "@pyscript/core"

  - package-ecosystem: pip
    directory: /
    schedule:
      interval: monthly
    groups:
      python:
        patterns: ["*"]
    # The bytecode compiler is updated with Pyodide.
    exclude-paths: ["tools/patches/**"]
    ignore:
      - dependency-name: "pyodide-*"

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
