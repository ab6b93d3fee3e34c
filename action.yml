name: Unscathed
description: Check Word documents and PowerPoint decks for faults, and for what an edit lost.
branding:
  icon: check-circle
  color: green

inputs:
  files:
    description: Files, folders or globs, one on each line.
    default: "**/*.docx"
  against:
    description: The source document. Reports what is new or lost since it.
    default: ""
  fail-on:
    description: The least severity that fails (error, warning or info). By default the config's, else error.
    default: ""
  config:
    description: The config file. By default the nearest .unscathed.toml, or pyproject.toml with [tool.unscathed].
    default: ""
  baseline:
    description: The baseline file. By default the nearest .unscathed-baseline.json.
    default: ""
  sarif:
    description: Where to write a SARIF 2.1.0 report.
    default: ""
  json-report:
    description: Where to write a JSON report.
    default: ""
  version:
    description: A tag, branch or commit of this action's repository to install. By default the action's own.
    default: ""
  source:
    description: A folder, wheel or URL to install Unscathed from instead.
    default: ""
  python-version:
    description: The Python to run on, 3.11 or later. The job's own Python stays as it is.
    default: "3.12"

outputs:
  exit-code:
    description: 0 when nothing fails, 1 when a finding does, and 2 when the check could not run.
    value: ${{ steps.check.outputs.exit-code || '2' }}
  errors:
    description: The number of errors that are not suppressed.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: The number of warnings that are not suppressed.
    value: ${{ steps.check.outputs.warnings }}
  sarif:
    description: The SARIF report's path, if one was written.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install Unscathed
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        REPOSITORY: ${{ github.action_repository }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_VERSION: ${{ inputs.version }}
      run: |
        refuse() { echo "::error title=Unscathed::$1"; exit 2; }
        pins="$GITHUB_ACTION_PATH/.ci/requirements.txt"

        # Unscathed is on no package index, so it is never installed by its name alone.
        if [[ -n $INPUT_SOURCE && -n $INPUT_VERSION ]]; then
          refuse "give source or version, not both"
        elif [[ -n $INPUT_VERSION ]]; then
          [[ -n $REPOSITORY ]] || refuse "a local action has no version; use source"
          package=("unscathed @ git+$GITHUB_SERVER_URL/$REPOSITORY@$INPUT_VERSION")
        elif [[ $INPUT_SOURCE == *://* ]]; then
          package=("unscathed @ $INPUT_SOURCE")
        elif [[ -n $INPUT_SOURCE ]]; then
          [[ -e $INPUT_SOURCE ]] || refuse "source must be a folder, a wheel or a URL"
          package=("unscathed @ $(realpath -- "$INPUT_SOURCE")")
        else
          package=(--constraints "$pins" "unscathed @ $GITHUB_ACTION_PATH")
        fi

        # Away from the workspace, whose own Python settings are not meant for this.
        cd "$(mktemp -d "$RUNNER_TEMP/unscathed.XXXXXX")"
        "$PYTHON" -m pip install --quiet --disable-pip-version-check --target . "$(grep -o '^uv==[^ ]*' "$pins")"
        "$PYTHON" -m uv venv --quiet --python "$PYTHON" environment
        "$PYTHON" -m uv pip install --quiet --python environment "${package[@]}"
        python=environment/bin/python
        [[ -e $python ]] || python=environment/Scripts/python.exe
        echo "python=$PWD/$python" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check the documents
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_JSON_REPORT: ${{ inputs.json-report }}
      run: |
        "$PYTHON" -I -X utf8 -m unscathed.check_gate.action
