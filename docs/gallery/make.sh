#!/usr/bin/env bash
# Draws the README's pictures. usage: make.sh CUBEALG [FOLDER] [svg|png]
set -euo pipefail
cubealg=$1 folder=${2:-$(dirname "$0")} format=${3:-svg}
draw() { "$cubealg" draw --output "$folder/$1.$format" --title "$2" "${@:3}"; }

draw 2x2 "A scrambled 2x2" --size 2 "F' R U F' U2 F' R' U F2 R' U'"
draw 3x3 "A scrambled 3x3" "D2 F' R2 U2 B L2 F' D2 B2 U' R' D B' L U2 F R' B2 D' L"
draw 7x7 "A scrambled 7x7" --size 7 "3Rw U2 Fw' 3Dw L B2 3Fw' Uw2 R' Lw 3Uw' F D2 3Bw Rw2 U' Dw 3Lw2 Bw' R"
draw t-perm "The T perm" --view top --case --arrows --top yellow "R U R' U' R' F R2 U' R' U' R U R' F'"
draw oll-27 "OLL 27" --view top --case --mask oll --top yellow "R U R' U R U2 R'"
draw f2l "An F2L case" --view 3d --case --mask f2l --top yellow "U R U' R'"
