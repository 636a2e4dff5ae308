#!/usr/bin/env bash
# Makes every picture in this folder. Give it a cfx to use, or it builds one.
set -euo pipefail
cd "$(dirname "$0")"
unset CFX_DATA_DIR

cfx=("${@:1:1}")
[ $# -gt 0 ] || cfx=(cargo run --release --quiet --)
run() { "${cfx[@]}" --headless --seed 1 --date 2026-12-25 --capture-scale 3 "$@"; }

opening="EXE 5 wait:2000 1 wait:2000"
run tactix --keys "$opening 2 wait:2000" --capture-case --screenshot window.png
game="wait:2000 EXE wait:2500 5 wait:2200 1 wait:2200 F1 wait:1200 F1 wait:1500 EXE wait:2200"
puzzle="EXIT wait:800 1 wait:3000 2 wait:2000 EXE wait:4500"
run tactix --keys "$game $puzzle" --record tactix.gif
run --script ../../tests/screens/tactix-friend.keys --screenshot tactix-friend.png
run tactix --size 10x10 --range 99 --keys "2 wait:2000 5 wait:2000" --screenshot tactix-10x10.png
run tactix --script ../../tests/screens/tactix-review-field.keys --screenshot tactix-review.png

battle="wait:1500 EXE F2 wait:6500 F4 wait:2000 EXIT EXE"
lesson="1 wait:2000 EXE wait:800 5 wait:900 8 wait:4000"
run snake --keys "$battle $lesson" --record snake.gif
run snake --keys "1 F4 DOWN DOWN DOWN DOWN DOWN DOWN DOWN EXE" --screenshot snake-lesson.png
run snake --keys "F3 F2 EXE 5 F2 LEFT 5 UP RIGHT 1" --screenshot snake-editor.png
run snake --keys "EXE wait:1500 F5" --screenshot snake-debugger.png

run --panel color --keys "5 XTT SQUARE DIV 2 SUB 2 EXE 2 SIN XTT EXE UP F4 F2 F6 F5 F5 RIGHT" --screenshot graph.png

points="1 EXE 2 EXE 3 EXE 4 EXE 5 EXE 6 EXE RIGHT 9 EXE 4 EXE 3 EXE 3 EXE 7 EXE 1 2 EXE"
run --panel color --keys "2 $points F1 F1 F3 F6" --screenshot stat.png

game=$(mktemp -d)
trap 'rm -r "$game"' EXIT
sed -n '/^# Catch the stars/,/GAME OVER/p' ../tutorial.md >"$game/game.txt"
run run "$game/game.txt" --keys "wait:1100" --screenshot tutorial.png
run run ../samples/pong.txt --keys "wait:2200 DOWN wait:300" --screenshot pong.png
run run ../samples/ski.txt --keys "wait:1500 LEFT wait:300 LEFT wait:2450" --screenshot ski.png
run run ../samples/lander.txt --keys "wait:4000 UP UP UP wait:2500 UP UP wait:2000" --screenshot lander.png

UPDATE_PICTURES=1 cargo test --profile quick --quiet --lib the_picture_has_getkeys_codes
