def check():
    for cases in range(len(lines)):
        width, height = numbers((0, MAX_SIDE, "W"), (0, MAX_SIDE, "H"))
        if width == height == 0:
            return cases
        require(cases < MAX_CASES, f"there are more than {MAX_CASES} cases")
        require(width and height, "only the last line has a side of 0")
        cell = (0, width - 1), (0, height - 1)
        taken = {(0, 0), (width - 1, height - 1)}
        gravestones = set()
        for _ in range(*numbers((0, width * height))):
            x, y = numbers(*cell)
            require((x, y) not in taken, "this cell cannot have a gravestone")
            taken.add((x, y))
            gravestones.add((x, y))
        for _ in range(*numbers((0, width * height))):
            x, y, to_x, to_y, _ = numbers(*cell, *cell, (-MAX_TIME, MAX_TIME, "T"))
            require((x, y) not in taken, "this cell cannot have a hole")
            require((to_x, to_y) not in gravestones, "the hole leads to a gravestone")
            taken.add((x, y))
