#!/usr/bin/env bash
# Makes the program's and the page's icons, and the Windows resources that hold one. Needs ImageMagick and MinGW's windres.
set -euo pipefail
cd "$(dirname "$0")"

drawing="fill #2a2c2e stroke #6a6e73 stroke-width 4 roundrectangle 40,4 215,251 22,22 stroke none
  fill #b9c6a0 roundrectangle 56,24 199,107 6,6
  fill none stroke #1c252b stroke-width 10 bezier 72,36 108,112 148,112 184,36 stroke none"
colours=(f0b040 7c7c78 7c7c78 e8503f 7c7c78 7c7c78 7c7c78 7c7c78 5590cc)
for key in "${!colours[@]}"; do
  x=$((56 + key % 3 * 52)) y=$((124 + (key - key % 3) * 40 / 3))
  drawing+=" fill #${colours[key]} roundrectangle $x,$y $((x + 39)),$((y + 29)) 6,6"
done

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
convert -size 256x256 xc:none -draw "$drawing" -strip "PNG32:$work/large.png"
convert "$work/large.png" -resize 128x128 -strip PNG32:icon.png
# A phone wants no transparent edge, and may cut the icon round.
for side in 192 512; do
  convert -size 512x512 'xc:#c9cbc6' -draw "translate 89.6,89.6 scale 1.3,1.3 $drawing" -resize $side -strip "PNG8:icon-$side.png"
done
convert "$work/large.png" -define icon:auto-resize=256,48,32,16 "$work/icon.ico"
cp cfx.manifest "$work"
printf '1 ICON "icon.ico"\n1 24 "cfx.manifest"\n' >"$work/cfx.rc"
x86_64-w64-mingw32-windres --include-dir "$work" "$work/cfx.rc" --output-format res --output cfx.res
