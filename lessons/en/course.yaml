title: In the fewest moves
lang: en
lessons:
  - token-shuffle.yaml
  - token-formula.yaml
  - split-in-half.yaml
  - jugs-and-tap.yaml
  - cannot-be-done.yaml
  - shortest-way.yaml
  - doubling-machine.yaml
  - river-crossings.yaml
  - bridge.yaml
  - towers.yaml
  - coins-and-lights.yaml
  - sorting.yaml
  - roads-and-bridges.yaml
  - counting-ways.yaml
  - race-to-23.yaml
  - nim.yaml
  - growing-heaps.yaml
