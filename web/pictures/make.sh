#!/usr/bin/env bash
# Makes the page's pictures of the case from skins/, and the picture for chat apps. Needs ImageMagick.
# Its arguments are the command that runs cfx. .ci/browser fails if a skin has changed since.
set -euo pipefail
cd "$(dirname "$0")"

cfx=("$@")
[ $# -gt 0 ] || cfx=(cargo run --release --quiet --)
picture() { "${cfx[@]}" --headless --seed 1 --capture-case --screenshot - "$@"; }

# Each has about as many pixels as the screens that it is for. The calculator is switched off.
for skin in classic:9 wide:12 lcd:8; do
  picture --skin "${skin%:*}" --capture-scale "${skin#*:}" --keys "SHIFT AC" |
    convert - -quality 72 -define webp:method=6 -define webp:use-sharp-yuv=true "${skin%:*}.webp"
done
picture --skin wide --keys "EXE EXE 5 wait:2000 1 wait:2000" |
  convert - -resize 800x -background '#c9cbc6' -gravity center -extent 800x420 -quality 60 -strip preview.jpg
cat ../../skins/*.toml | cksum >skins.cksum
