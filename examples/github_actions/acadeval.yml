name: acadeval

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the agent and the plugin
        run: pip install . "pytest-acadeval @ git+https://github.com/OWNER/pytest-acadeval@COMMIT"
      - name: Gate the agent on its baseline
        env:
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
        run: >
          pytest --acadeval-profile=compact --acadeval-solver=my_agent:solve
          --acadeval-baseline=baseline.json --acadeval-out=run
          --acadeval-html=report.html --acadeval-markdown="$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: acadeval
          path: |
            run
            report.html
          # A run is sealed, so `acadeval verify` would miss any hidden file that the agent delivered.
          include-hidden-files: true
