"""A correct solution, for the tests and the benchmark of pots-stress."""

from collections import deque


def solve_puzzle(capacity_a: int, capacity_b: int, target: int) -> str:
    queue: deque[tuple[int, int, list[str]]] = deque([(0, 0, [])])
    visited = {(0, 0)}
    while queue:
        a, b, path = queue.popleft()
        if target in (a, b):
            return "\n".join([str(len(path)), *path])
        poured_a, poured_b = min(a + b, capacity_a), min(a + b, capacity_b)
        successors = {
            "FILL(1)": (capacity_a, b), "DROP(1)": (0, b),
            "FILL(2)": (a, capacity_b), "DROP(2)": (a, 0),
            "POUR(1,2)": (a + b - poured_b, poured_b), "POUR(2,1)": (poured_a, a + b - poured_a),
        }
        for operation, state in successors.items():
            if state not in visited:
                visited.add(state)
                queue.append((*state, [*path, operation]))
    return "impossible"


print(solve_puzzle(*map(int, input().split())))
