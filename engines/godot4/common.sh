# shellcheck shell=bash
# What the checks that run Godot 4 share: `seedkiln`, `godot`, and an empty folder in $project.
engines=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if ! godot_program=$("$engines/godot4/find-godot"); then
  echo "skipped: Godot 4.4 or later is not on the PATH, and could not be fetched from Debian"
  exit 0
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
project=$scratch/project
mkdir "$project"

seedkiln() { "${SEEDKILN:-$engines/../target/debug/seedkiln}" "$@"; }

# Fails on any warning or error, since Godot carries on after those and exits with 0. A home of
# its own keeps the editor from touching your settings. Set $screen to a command that gives it one.
godot() {
  local status=0
  ${screen:-} env -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u XDG_CACHE_HOME HOME="$scratch" \
    GODOT_SILENCE_ROOT_WARNING=1 timeout 300 "$godot_program" --path "$project" --no-header "$@" \
    >"$scratch/log" 2>&1 || status=$?
  # A virtual screen has no V-Sync.
  if ((status)) || grep -qE 'WARNING|ERROR' <(grep -v V-Sync "$scratch/log"); then
    cat "$scratch/log"
    echo "failed: godot $*"
    return 1
  fi
  sed -n '/^ok: /p' "$scratch/log"
}
