# Every key of format 1. Files like this one must stay readable.
version: 1
name: Every key
suites:
  - "korf100:1-2,12"
  - {file: boards.txt, name: mine, goal: first, size: 2x3, layout: tiles}
check: [quick]
solvers:
  - astar:ties=any
  - {name: again, solver: astar, options: {ties: any}}
  - solver: wastar
    options: {heuristic: misplaced}
    sweep: {weight: [1.5, 2]}
  - {name: entry, exec: ./a.out --fast, judge: poj1077, batch: 1, guarantee: shortest}
plugins: [Mine.java]
libraries: [library.jar]
repetitions: 5
time-limit: 90s
memory-limit: 8g
prepare-limit: 10m
seed: -7
order: ulrd
warm-up: 250ms
tables: cold
slurm:
  partition: long
  account: search
  time: 1-12:00:00
  memory: 12g
  cpus: 2
  tasks: 50
  parallel: 10
  options: [--constraint=epyc]
