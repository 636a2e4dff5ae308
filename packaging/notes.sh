#!/usr/bin/env bash
# Prints the changelog's entry for a tag, and fails if the tag is not this version's: packaging/notes.sh v1.2.3
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
  echo "packaging/notes.sh: $1" >&2
  exit 1
}

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
[ "${1:-}" = "v$version" ] || fail "Cargo.toml has version $version, so the tag must be v$version"
awk -v version="$version" '/^## / { is_inside = $2 == version; next } is_inside { print; found = 1 } END { exit !found }' CHANGELOG.md ||
  fail "CHANGELOG.md has no entry for $version"
