#!/usr/bin/env bash
# Writes the licences of all that is compiled in for a target into a folder: packaging/licences.sh DIR TARGET
# The toolchain on PATH must be the one that builds for the target.
set -euo pipefail

fail() {
  echo "packaging/licences.sh: $1" >&2
  exit 1
}

[ $# = 2 ] || fail "give a folder and a Rust target"
mkdir -p -- "$1"
out=$(CDPATH='' cd -- "$1" && pwd) target=$2
cd "$(dirname "$0")/.."

rust=$(rustc --print sysroot)/share/doc/rust
[ -e "$rust/COPYRIGHT-library.html" ] || fail "the standard library's licences are not in $rust; use Rust from rustup or conda-forge"
cp LICENSE-MIT LICENSE-APACHE "$out"
cp src/host/skin/OFL.txt "$out/Arimo-font.txt"
cp "$rust/COPYRIGHT-library.html" "$out/Rust-standard-library.html"

features=(--features host)
[[ $target != wasm32-* ]] || features=(--no-default-features --features _browser)
# The metadata says where each crate lies, but also lists those that only the tests and the build use.
used=$(cargo tree --locked "${features[@]}" --target "$target" --edges normal,no-proc-macro --prefix none | cut -d ' ' -f 1,2)
crates=$(cargo metadata --locked "${features[@]}" --filter-platform "$target" --format-version 1 | jq --raw-output --arg used "$used" '
  .packages[] | select(.source and ("\(.name) v\(.version)" | IN($used | split("\n")[])))
  | [.name + " " + .version, .license, .repository, (.authors | join(", ")), .manifest_path] | join("|")')

while IFS='|' read -r crate licence source authors manifest; do
  printf '\n======== %s\nLicence: %s\n' "$crate" "$licence"
  [ -z "$authors" ] || echo "Authors: $authors"
  [ -z "$source" ] || echo "Source: $source"
  has_text=false
  shopt -s nocasematch
  for file in "${manifest%/*}"/*; do
    [[ -f $file && ${file##*/} =~ ^((un)?licen[cs]e|copying|copyright|notice) ]] || continue
    [[ ${file##*/} == notice* ]] || has_text=true
    printf '\n-------- %s\n' "${file##*/}"
    cat "$file"
  done
  shopt -u nocasematch
  # Some crates name a licence and do not carry its text.
  $has_text || case $licence in
    *AND* | *WITH*) fail "$crate has no text for its licence, $licence" ;;
    *Apache-2.0*) echo "It is used under Apache-2.0, whose text is in LICENSE-APACHE." ;;
    MIT) printf '\nCopyright (c) the authors of %s\n\n' "$crate" && sed -n '/^Permission/,$p' LICENSE-MIT ;;
    BSL-1.0) echo "This licence asks for no notice with compiled code." ;;
    *) fail "$crate has no text for its licence, ${licence:-which it does not name}" ;;
  esac
done <<<"$crates" >"$out/crates.txt"
