#!/usr/bin/env bash
# Makes the page's pictures of the case from skins/, and the picture for chat apps. Needs ImageMagick.
# Its arguments are the command that runs cfx. .ci/browser fails if a skin has changed since.
set -euo pipefail
cd "$(dirname "$0")"

cfx=("$@")
[ $# -gt 0 ] || cfx=(cargo run --release --quiet --)
picture() { "${cfx[@]}" --headless --seed 1 --capture-case --screenshot - "$@"; }

# Each has about as many pixels as the screens that it is for. The calculator is switched off.
case_picture() { picture --skin "$1" --capture-scale "$2" --keys "SHIFT AC"; }
pack() { convert - "${@:2}" -quality 70 -define webp:method=6 -define webp:use-sharp-yuv=true "$1.webp"; }
case_picture classic 6 | pack classic
case_picture wide 12 | pack wide
case_picture lcd 8 | pack lcd
# This is ALL_KEYS of web/page/skins.js, at three pixels to the unit.
case_picture classic 9 | pack keypad -crop 1182x1674+99+1068 +repage
picture --skin wide --keys "EXE EXE 5 wait:2000 1 wait:2000" |
  convert - -resize 800x -background '#c9cbc6' -gravity center -extent 800x420 -quality 60 -strip preview.jpg
cat ../../skins/*.toml | cksum >skins.cksum
