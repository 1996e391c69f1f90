## On and around a board
key-move = move
key-pick = pick
key-go-there = go
key-jug = jug
key-stack = stack
key-command = command
screen-jug = { $amount } of { $capacity }
screen-tap = tap
screen-goal = Goal
worksheet-colours = Red tokens are the light ones (→), and blue the dark ones (←).
worksheet-jug = { $amount } of { $capacity }
