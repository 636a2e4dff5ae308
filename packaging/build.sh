#!/usr/bin/env bash
# Builds the downloads into a folder. docs/publishing.md says what each needs. It also suits macOS's Bash 3.
set -euo pipefail

all_parts=(linux deb windows macos page)
usage="packaging/build.sh DIR [PART...], where the parts are: ${all_parts[*]}"

say() { echo "packaging/build.sh: $1" >&2; }

fail() {
  say "$1"
  exit "${2:-1}"
}

has_library() { compgen -G "$(rustc --print target-libdir --target "$1" 2>/dev/null)/libstd-*.rlib" >/dev/null; }

needs() {
  command -v "$1" >/dev/null || echo "$1 is missing (package ${2:-$1})"
}

# Takes the toolchain that .ci/prepare installs, if the usual one lacks something for a part.
choose_toolchain() {
  [ -e "$cross_rust/installed" ] || return 0
  case $1 in
    windows) has_library $windows || PATH=$cross_rust/bin:$PATH ;;
    page) has_library $wasm && command -v wasm-opt >/dev/null || PATH=$cross_rust/bin:$PATH ;;
  esac
}

# Prints why a part cannot be built here, a line for each cause.
obstacles() {
  case $1:$(uname) in
    linux:Linux | deb:Linux | macos:Darwin | windows:* | page:*) ;;
    macos:*) echo "it can only be built on a Mac" && return ;;
    *) echo "it can only be built on Linux" && return ;;
  esac
  command -v cargo >/dev/null || echo "Rust is missing"
  needs cc build-essential
  needs jq
  needs shasum perl
  case $1 in
    deb) needs dpkg-shlibdeps dpkg-dev ;;
    windows)
      needs zip
      needs x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
      has_library $windows || [ -e "$cross_rust/installed" ] || echo "Rust's library is missing (rustup target add $windows)"
      ;;
    macos)
      for target in "${macs[@]}"; do
        has_library "$target" || echo "Rust's library is missing (rustup target add $target)"
      done
      ;;
    page)
      needs zip
      needs wasm-opt binaryen
      has_library $wasm || echo "Rust's library is missing (rustup target add $wasm)"
      ;;
  esac
}

add_documents() {
  mkdir -p "$1"
  cp -R README.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE docs "$1"
  packaging/licences.sh "$1/licences" "$2"
}

# Lays the Linux build out as under /usr.
install_under() {
  local cfx=$1/bin/cfx share=$1/share
  cargo build --locked --release --target-dir "$work"
  install -D --strip "$work/release/cfx" "$cfx"
  install -D -m 644 packaging/cfx9850g.desktop "$share/applications/cfx9850g.desktop"
  install -D -m 644 packaging/icon.png "$share/icons/hicolor/128x128/apps/cfx9850g.png"
  mkdir -p "$share"/{man/man1,bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
  "$cfx" man | gzip -9n >"$share/man/man1/cfx.1.gz"
  "$cfx" completions bash >"$share/bash-completion/completions/cfx"
  "$cfx" completions zsh >"$share/zsh/vendor-completions/_cfx"
  "$cfx" completions fish >"$share/fish/vendor_completions.d/cfx.fish"
  add_documents "$share/doc/cfx9850g" "$(rustc --print host-tuple)"
}

# Each of these fills $stage, and leaves its one file in $stage/made.

build_linux() {
  local folder
  folder=$name-linux-$(uname -m)
  install_under "$stage/$folder"
  tar --create --gzip --owner 0 --group 0 --file "$stage/made/$folder.tar.gz" --directory "$stage" "$folder"
}

build_deb() {
  local root=$stage/debian/cfx9850g linked
  install_under "$root/usr"
  { cat LICENSE-MIT && printf '\nYou may choose Apache-2.0 instead. The folder licences covers all that is compiled in.\n'; } \
    >"$root/usr/share/doc/cfx9850g/copyright"
  # dpkg-shlibdeps wants a source package's layout. It cannot see the X libraries, which are loaded at run time.
  mkdir "$root/DEBIAN"
  touch "$stage/debian/control"
  linked=$(cd "$stage" && dpkg-shlibdeps -O debian/cfx9850g/usr/bin/cfx)
  sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" -e "s/@LINKED@/${linked#*=}/" \
    -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f 1)/" packaging/control >"$root/DEBIAN/control"
  dpkg-deb --root-owner-group -Zxz --build "$root" "$stage/made" >/dev/null
}

build_windows() {
  local folder=$name-windows-x86_64 runtime=/usr/share/doc/mingw-w64-common/copyright
  if has_library $windows; then
    cargo build --locked --release --target $windows --target-dir "$work/windows"
  else
    build_with_windows_library --release -Zbuild-std=std,panic_abort --target-dir "$work/windows"
  fi
  add_documents "$stage/$folder" $windows
  if [ -e $runtime ]; then
    cp $runtime "$stage/$folder/licences/MinGW-w64-runtime.txt"
  else
    say "the zip lacks the licence of MinGW's runtime, as $runtime is missing; add it before you publish"
  fi
  x86_64-w64-mingw32-strip -o "$stage/$folder/cfx.exe" "$work/windows/$windows/release/cfx.exe"
  (cd "$stage" && zip -qr "made/$folder.zip" "$folder")
}

build_macos() {
  local app=$stage/CFX-9850G.app programs=() target
  for target in "${macs[@]}"; do
    cargo build --locked --release --target "$target" --target-dir "$work"
    programs+=("$work/$target/release/cfx")
  done
  add_documents "$app/Contents/Resources" "${macs[0]}"
  mkdir "$app/Contents/MacOS"
  lipo -create -output "$app/Contents/MacOS/cfx" "${programs[@]}"
  sips -s format icns packaging/icon.png --out "$app/Contents/Resources/cfx.icns" >/dev/null
  sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
  # Apple's processors run nothing unsigned. This signature names no developer.
  codesign --force --sign - "$app"
  ditto -c -k --keepParent "$app" "$stage/made/$name-macos.zip"
}

build_page() {
  web/build.sh "$stage/$name-page" >/dev/null
  packaging/licences.sh "$stage/$name-page/licences" $wasm
  (cd "$stage" && zip -qr "made/$name-page.zip" "$name-page")
}

case ${1:-} in
  -h | --help) echo "Usage: $usage" && exit ;;
  '' | -*) fail "give a folder to build into: $usage" 2 ;;
esac
folder=$1
shift
for part; do
  [[ $part != *' '* && " ${all_parts[*]} " == *" $part "* ]] || fail "there is no part \"$part\": $usage" 2
done
if [[ -n ${CFX_PAGE_ADDRESS:-} && ! $CFX_PAGE_ADDRESS =~ ^https?://[[:alnum:]._~:/%-]+$ ]]; then
  fail "CFX_PAGE_ADDRESS must be the page's plain address, starting with https://" 2
fi
mkdir -p -- "$folder"
out=$(CDPATH='' cd -- "$folder" && pwd)
cd "$(dirname "$0")/.."
source .ci/prepare

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
name=cfx9850g-$version
work=${CARGO_TARGET_DIR:-target}
windows=x86_64-pc-windows-gnu wasm=wasm32-unknown-unknown macs=(aarch64-apple-darwin x86_64-apple-darwin)
usual_path=$PATH

# All that is missing is said before the first long build. A part that was asked for by name is never skipped.
wanted=("$@") parts=() skipped=''
[ $# != 0 ] || wanted=("${all_parts[@]}")
for part in "${wanted[@]}"; do
  causes=$(choose_toolchain "$part" && obstacles "$part")
  if [ -z "$causes" ]; then
    parts+=("$part")
  elif [ $# != 0 ]; then
    fail "cannot build $part: ${causes//$'\n'/; }"
  else
    say "skipping $part: ${causes//$'\n'/; }"
    skipped+=" $part"
  fi
done
[ ${#parts[@]} != 0 ] || fail "this machine can build none of the parts"
[ -n "${CFX_PAGE_ADDRESS:-}" ] || say "CFX_PAGE_ADDRESS is not set, so these builds will copy codes and not links"

umask 022
stages=$(mktemp -d)
trap 'rm -rf "$stages"' EXIT
for part in "${parts[@]}"; do
  PATH=$usual_path stage=$stages/$part
  choose_toolchain "$part"
  mkdir -p "$stage/made"
  "build_$part"
  file=$(ls "$stage/made")
  (cd "$stage/made" && shasum --algorithm 256 "$file" >"$file.sha256")
  mv -f "$stage/made"/* "$out"
  echo "Built $out/$file"
done
[ -z "$skipped" ] || say "skipped, for the reasons above:$skipped"
