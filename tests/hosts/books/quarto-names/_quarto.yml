project:
  type: default
proportion-lab:
  home: https://a--b.example.org/~me/_lab_/~1/index.html
  counts: [5, 5, 2]
  level: 0.5
  seed: 7
