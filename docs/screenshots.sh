#!/usr/bin/env bash
# Makes the manual's pictures in docs/images from the real programs, on a display of its own.
# The games are played anew unless a recording of them is given: docs/screenshots.sh [GAMES.ndjson]
set -euo pipefail
games=${1:+$(readlink -f "$1")}
cd "$(dirname "$(readlink -f "$0")")/.."
source installer/common.sh

width=1440
height=860

if [[ -z ${SHOAL_HAS_OWN_DISPLAY:-} ]]; then
    install_missing build run test pictures
    configure release
    for target in shoal self_play job_server; do
        build "$target"
    done
    SHOAL_HAS_OWN_DISPLAY=1 exec xvfb-run -a -s "-screen 0 ${width}x${height}x24" docs/screenshots.sh "$games"
fi

scratch=/tmp/shoal-pictures # It shows in the command line of Play.
mkdir -m 700 "$scratch"
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
export XDG_CACHE_HOME=$scratch/cache DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus
export LC_ALL=C.UTF-8 QT_QPA_PLATFORM=xcb
unset "${!EB_LIVEFEED_@}" QT_SCALE_FACTOR
mkdir -p "$XDG_CONFIG_HOME/shoal" "$XDG_DATA_HOME/shoal" docs/images

# open_window SETTINGS [ARGUMENT...]
open_window() {
    printf '%s\n' "$1" >"$XDG_CONFIG_HOME/shoal/settings.ini"
    build/bin/shoal "${@:2}" &
    shoal=$!
    timeout 60 xdotool search --sync --onlyvisible --name '^Shoal$' \
        windowmove 0 0 windowsize --sync "$width" "$height" windowfocus --sync mousemove 30 500 sleep 2
}

close_window() {
    kill "$shoal"
    wait "$shoal"
}

capture() {
    import -window root -strip +dither -colors 255 "PNG8:docs/images/$1.png"
    say "Made docs/images/$1.png"
}

if [[ -z $games ]]; then
    say "Playing games for a minute or two"
    games=$scratch/games.ndjson
    build/tests/bench/self_play 15 5 >"$games"
fi

open_window $'[appearance]\nscheme=1' "$games"
xdotool key l sleep 0.5
capture grid
xdotool key Return sleep 1
capture game
close_window

open_window $'[appearance]\nscheme=1\n[window]\npage=2'
xdotool sleep 2
capture play
close_window

open_window $'[appearance]\nscheme=1\n[window]\npage=3\n[analyse]\nnodes=100000'
xdotool mousemove 810 591 click 1 mousemove 30 500 sleep 20 key Down Down Down Down sleep 1
capture analyse
close_window

exec {server}< <(exec build/tests/bench/job_server <"$games")
job_server=$!
trap 'kill "$job_server"; jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
read -r -u "$server" endpoint key
printf '[Fishnet]\nEndpoint = %s\nKey = %s\nCores = all\nCpuPriority = normal\nPauseOnBattery = false\n' \
    "$endpoint" "$key" >"$XDG_CONFIG_HOME/shoal/fishnet.ini"
open_window $'[appearance]\nscheme=2' --donate
sleep 15
capture donate
close_window
