# Does searching from both ends beat A*? Each of these solvers returns a shortest path.
version: 1
name: Bidirectional search against A*
suites: ["korf100:1-20"]
solvers: ["astar:ties=any", mm, nbs, bae]
repetitions: 3
time-limit: 60s
memory-limit: 8g
