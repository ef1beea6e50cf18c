#!/usr/bin/env bash
# Lints, type-checks and tests the voice tools. Needs Python 3.11 or later; downloads no model.
set -euo pipefail
cd "$(dirname "$0")"
export PYTHONDONTWRITEBYTECODE=1

venv=../../.cache/voices/check
wanted=$(python3 --version && cat requirements-edge.txt requirements-dev.txt)
if [[ "$(cat "$venv/installed" 2>/dev/null)" != "$wanted" ]]; then
	python3 -m venv --clear "$venv"
	"$venv/bin/python" -m pip install --quiet --requirement requirements-dev.txt
	echo "$wanted" >"$venv/installed"
fi

# Without eSpeak NG its tests are skipped, so install it where that needs no password, as in CI.
if ! "$venv/bin/python" -c 'import ctypes.util as u; raise SystemExit(not u.find_library("espeak-ng"))' &&
	[[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends libespeak-ng1 >/dev/null
fi

sources=(. ../generate-audio.py ../judge-audio.py ../retake-audio.py)
"$venv/bin/python" -m ruff check --config pyproject.toml "${sources[@]}"
"$venv/bin/python" -m ruff format --check --config pyproject.toml "${sources[@]}"
"$venv/bin/python" -m mypy --strict "${sources[@]}"
"$venv/bin/python" -m pytest --quiet
