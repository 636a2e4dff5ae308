#!/usr/bin/env bash
# Builds the browser version into a folder, as static files. docs/browser.md says what it needs.
set -euo pipefail

fail() {
  echo "web/build.sh: $1" >&2
  exit "${2:-1}"
}

if [ $# != 1 ] || [ -z "$1" ] || [[ $1 == -* ]]; then
  fail "give one folder to build into: web/build.sh DIR" 2
fi

# Chat apps show a link's picture only if they are told its whole address.
address=${CFX_PAGE_ADDRESS:+${CFX_PAGE_ADDRESS%/}/}
if [[ -n $address && ! $address =~ ^https?://[[:alnum:]._~:/%-]+$ ]]; then
  fail "CFX_PAGE_ADDRESS must be the page's plain address, starting with https://" 2
fi

target=wasm32-unknown-unknown
missing=()
if ! command -v cargo >/dev/null; then
  missing+=("Rust is missing: install it with rustup, and then run: rustup target add $target")
elif [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  missing+=("Rust's library for $target is missing: rustup target add $target")
fi
if ! command -v wasm-opt >/dev/null; then
  missing+=("wasm-opt is missing: install the package binaryen, with apt, Homebrew or from conda-forge")
fi
if [ ${#missing[@]} != 0 ]; then
  printf 'web/build.sh: %s\n' "${missing[@]}" >&2
  exit 1
fi

if [ -e "$1/index.html" ] && ! grep -q 'app-[0-9]*/main.js' "$1/index.html"; then
  fail "$1 has an index.html of its own, which would be lost"
fi
mkdir -p -- "$1"
out=$(cd -- "$1" && pwd)
cd "$(dirname "$0")/.."
work=${CARGO_TARGET_DIR:-target}/browser
made=$work/app

# Asyncify cannot handle reference types, and wasm-bindgen uses them unless the module's list of features is
# stripped. fibers.js needs the stack pointer.
RUSTFLAGS="-C target-feature=+simd128,-reference-types --remap-path-prefix=$HOME=" \
  cargo rustc --locked --lib --crate-type cdylib --no-default-features --features _browser \
  --profile web --target $target --target-dir "$work" \
  -- -C link-args="--strip-all --keep-section=name --export=__stack_pointer -zstack-size=4194304"
rm -rf "$made"
cargo run --locked --quiet --manifest-path web/bindings/Cargo.toml --example bindings --target-dir "$work" \
  -- "$work/$target/web/cfx9850g.wasm" "$made"

# Asyncify lets long work pause (src/job/fiber.rs). It slows every function that may be running at a pause,
# and takes any with an indirect call for one. never-paused.txt names code that is not.
never_paused=$(grep -v -e '^#' -e '^$' src/job/never-paused.txt | paste -s -d , -)
# Functions of like names are alike, and compress better side by side. Older Binaryens cannot sort them.
sorting=$(wasm-opt --help | grep -o -e --reorder-functions-by-name || true)
wasm-opt "$made/cfx_bg.wasm" -o "$made/cfx_bg.wasm" \
  --enable-{simd,bulk-memory,sign-ext,mutable-globals,nontrapping-float-to-int} \
  --asyncify --pass-arg='asyncify-imports@*pauseFiber*' --pass-arg="asyncify-removelist@$never_paused" \
  -Os --one-caller-inline-max-function-size=0 ${sorting:+"$sorting"} --strip-debug
cp web/page/*.js web/page/page.css packaging/icon*.png web/pictures/*.webp "$made"
mv "$made/cfx.d.ts" "$work"
rm "$made"/*.d.ts

# Each version has a folder of its own, so that no cache can mix two.
app=app-$(cat "$made"/* web/page/index.html web/page/manifest.json web/offline/offline.js | cksum | cut -d ' ' -f 1)
files=()
for file in "$made"/*; do
  files+=("$app/${file##*/}:$(($(wc -c <"$file")))")
done
for older in "$out"/app-*/cfx_bg.wasm; do
  [ ! -e "$older" ] || rm -r "${older%/*}"
done
cp -R "$made" "$out/$app"
cp web/pictures/preview.jpg "$out"
for file in web/page/manifest.json web/offline/offline.js web/page/index.html; do
  sed -e "s|@APP@|$app|g" -e "s|@FILES@|${files[*]}|" -e "s|@ADDRESS@|$address|" "$file" >"$out/${file##*/}"
done
echo "Built $out. Put it on any web space, or try it with: python3 -m http.server --directory '$out'"
