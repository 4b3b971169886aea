#!/usr/bin/env bash
# match_bench.sh [moves|sizes|pgn]... prints what the runner itself costs, and what reading its games does.
# PEER names another program with fastchess's flags, which is then measured beside it.
set -euo pipefail
shopt -s inherit_errexit
bin=$(readlink -f "$(dirname "$0")/../../build/bin")
peer=${PEER:+$(readlink -f "$PEER")}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
PATH=$bin:/usr/games:$PATH

for white in {a..h}{3,4}; do
    for black in {a..h}{6,5}; do
        printf '[Event "?"]\n\n1. %s %s *\n\n' "$white" "$black"
    done
done >book.pgn

row() {
    printf '| %s ' "$@"
    echo '|'
}

heading() {
    echo
    row "$@"
    printf '|---%.0s' "$@"
    echo '|'
}

# repeated COUNT FILE
repeated() {
    for ((copy = 0; copy < $1; ++copy)); do echo "$2"; done | xargs cat
}

# cost_of RUNNER ENGINE LIMIT ROUNDS [FLAG...] prints the microseconds of CPU for each move, without the engines.
cost_of() {
    local pid fields engine=(cmd="$(command -v "$2")" "$3" option.Hash=2)
    rm -f games.pgn run.ndjson
    # A parent that never waits leaves the runner's own times in /proc.
    coproc {
        "$1" -engine "${engine[@]}" name=A -engine "${engine[@]}" name=B -rounds "$4" -concurrency 2 \
            -openings file=book.pgn format=pgn -pgnout file=games.pgn "${@:5}" &>output &
        echo $!
        exec sleep infinity
    }
    read -r pid <&"${COPROC[0]}"
    while read -ra fields <"/proc/$pid/stat" && [[ ${fields[2]} != Z ]]; do sleep 0.1; done
    kill "$COPROC_PID"
    wait || true
    grep -q '^Finished match' output || { cat output >&2 && return 1; }
    awk -F'"' -v ticks=$((fields[13] + fields[14])) -v hertz="$(getconf CLK_TCK)" \
        '/^\[PlyCount/ { moves += $2 - 2 } END { printf "%.1f", ticks / hertz / moves * 1e6 }' games.pgn
}

# compare LABEL ENGINE LIMIT ROUNDS [FLAG...]
compare() {
    local plain recorded other=
    plain=$(cost_of shoal-match "${@:2}")
    recorded=$(cost_of shoal-match "${@:2}" -record run.ndjson)
    [[ -z $peer || $* == *-variant* ]] || other=$(cost_of "$peer" "${@:2}")
    row "$1" "$plain" "$recorded" "$other"
}

moves() {
    heading "Microseconds a move" Shoal "Recording the whole feed" "${peer##*/}"
    compare "Ethereal at depth 1" ethereal-chess depth=1 384
    compare "Stockfish at 2,000 nodes" stockfish nodes=2000 64
    compare "Stockfish at 0.2 s + 0.002 s" stockfish tc=0.2+0.002 16 -each timemargin=1000
    compare "Crazyhouse at depth 1, without the referee's process" fairy-stockfish depth=1 16 -variant crazyhouse
}

# timed COMMAND... prints its seconds, and the memory of its largest process.
timed() {
    local start=$EPOCHREALTIME
    command time -o memory -f %M "$@" &>output || { tail output >&2 && return 1; }
    awk -v start="$start" -v end="$EPOCHREALTIME" '{ printf "%.2f s, %d MB", end - start, $1 / 1024 }' memory
}

# thrice LABEL FUNCTION SIZE SIZE SIZE
thrice() {
    local size figures=()
    for size in "${@:3}"; do
        figures+=("$("$2" "$size")")
    done
    row "$1" "$(printf '%s, ' "${@:3}" | sed 's/, $//')" "${figures[@]}"
}

# Ethereal 12 leaks a thread for each search, and stops after 32,000. No run here asks so many of one process.
quick=(-engine cmd=ethereal-chess name=A -engine cmd=ethereal-chess name=B -each depth=1 option.Hash=2 -concurrency 2)

play_games() {
    rm -f run.ndjson
    timed shoal-match -engine cmd=toga2 name=A -engine cmd=toga2 name=B -each depth=1 option.Hash=4 -concurrency 2 \
        -rounds $(($1 / 2)) -maxmoves 4 -record run.ndjson
    cp run.ndjson "run-$1.ndjson"
}

resume_games() {
    timed shoal-match -resume "run-$1.ndjson"
}

play_engines() {
    local engines=()
    for ((number = 1; number <= $1; ++number)); do engines+=(-engine cmd=ethereal-chess "name=E$number"); done
    timed shoal-match "${engines[@]}" -each depth=1 option.Hash=2 -concurrency 2 -tournament swiss -rounds 1 -maxmoves 10
}

play_variant() {
    timed shoal-match -engine cmd=fairy-stockfish name=A -engine cmd=fairy-stockfish name=B -each depth=1 option.Hash=2 \
        -variant crazyhouse -openings file=book.pgn -rounds $(($1 / 2)) -concurrency 2
}

# The shard has a single pair, but all of the book is checked.
read_book() {
    timed shoal-match "${quick[@]}" -openings file="$1" order=random -srand 1 -rounds "$2" -shard "1/$2" -maxmoves 1
}

read_epd() {
    repeated $(($1 / 100)) hundred.epd >long.epd
    read_book long.epd "$1"
}

read_pgn() {
    repeated $(($1 / 100)) hundred.pgn >long.pgn
    read_book long.pgn "$1"
}

sizes() {
    shoal-match "${quick[@]}" -openings file=book.pgn -rounds 100 -games 1 -maxmoves 7 -epdout file=hundred.epd \
        -pgnout file=hundred.pgn min=true &>output
    heading "With the engines" Sizes Small Usual "Ten times"
    thrice "Games of 4 moves, recorded" play_games 2 500 5000
    thrice "Resuming after so many games" resume_games 2 500 5000
    thrice "Engines in a round of a Swiss" play_engines 2 100 1000
    thrice "Games of crazyhouse" play_variant 2 10 100
    thrice "EPD book, all checked and shuffled" read_epd 1000 1000000 10000000
    thrice "PGN book, all checked and shuffled" read_pgn 1000 100000 1000000
}

report_as() {
    timed shoal-cli report "games-$2.pgn" --format "$1"
}

standings() { report_as text "$1"; }
as_json() { report_as json "$1"; }
as_pgn() { report_as pgn "$1"; }
checked_by_peer() { timed pgn-extract -s -r "games-$1.pgn"; }

pgn() {
    shoal-match "${quick[@]}" -each depth=2 -openings file=book.pgn -rounds 250 -pgnout file=sample.pgn &>output
    for games in 1000 10000 100000; do
        repeated $((games / 500)) sample.pgn >"games-$games.pgn"
    done
    heading "PGN of $(($(stat -c %s sample.pgn) / 500)) bytes a game" Games Small Usual "Ten times"
    thrice "\`report\`: standings, with all moves checked" standings 1000 10000 100000
    thrice "\`pgn-extract -s -r\`" checked_by_peer 1000 10000 100000
    thrice "\`report --format json\`" as_json 1000 10000 100000
    thrice "\`report --format pgn\`" as_pgn 1000 10000 100000
}

(($# > 0)) || set -- moves sizes pgn
for section; do
    [[ $section =~ ^(moves|sizes|pgn)$ ]] || { echo "There is no section $section." >&2 && exit 2; }
    "$section"
done
