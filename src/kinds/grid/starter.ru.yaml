title: Передвигаем плитки
id: LESSON_ID  # имя урока в отчётах
steps:
  - title: Пять плиток
    text: |
      Расставьте плитки **по порядку**.
      Наименьшее число ходов — {{optimal}}.
    id: five-tiles  # имя шага в отчётах
    grid:
      # По ряду в строке. Точка — пустая клетка, # — стена, ? в цели — что угодно.
      start: |
        4 1 3
        . 2 5
      goal: |
        1 2 3
        4 5 .
      # Другие ходы: knight, slide, anywhere, swap, swap any, reverse, flip 3, flip cross.
      # Вместо step можно нарисовать свои, например   moves: [o o . -> . . o]
      step: adjacent
    expect: 4  # ваш ответ или impossible; его проверит «fewest check»
    hints:  # выдаются по одной, когда ученик попросит
      - Какая плитка мешает единице?
