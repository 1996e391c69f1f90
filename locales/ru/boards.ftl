## On and around a board
key-move = ход
key-pick = взять
key-go-there = куда
key-jug = кувшин
key-stack = стопка
key-command = команда
screen-jug = { $amount } из { $capacity }
screen-tap = кран
screen-goal = Цель
worksheet-colours = Красные фишки светлые (→), синие — тёмные (←).
worksheet-jug = { $amount } из { $capacity }
