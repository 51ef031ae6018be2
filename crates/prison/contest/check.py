def check():
    [cases] = numbers((1, MAX_CASES, "cases"))
    for _ in range(cases):
        height, width = numbers((MIN_SIDE, MAX_SIDE, "h"), (MIN_SIDE, MAX_SIDE, "w"))
        rows = ["." * width] + [row(width, ".#*$") for _ in range(height)] + ["." * width]
        # Open ground all around, and walls around that.
        stride = width + 3
        plan = list("*" * stride + "".join(f".{cells}.*" for cells in rows) + "*" * stride)
        require(plan.count("$") == 2, "a prison has two prisoners")
        # Walling up all that can be reached from outside must leave no prisoner.
        pending = [stride]
        for cell in pending:
            for neighbour in cell - 1, cell + 1, cell - stride, cell + stride:
                if plan[neighbour] != "*":
                    plan[neighbour] = "*"
                    pending.append(neighbour)
        require("$" not in plan, "a prisoner has no way out")
    return cases
