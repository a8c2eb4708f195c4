#!/bin/sh
# It knows one move, which wins from the opening in one-move.fen.
while read -r line; do
  case $line in
    uai) echo "option name Hash type spin default 1 min 1 max 64"; echo uaiok;;
    isready) echo readyok;;
    go*) echo bestmove b1;;
  esac
done
