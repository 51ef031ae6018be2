def check():
    height, width = numbers((MIN_SIDE, MAX_SIDE, "N"), (MIN_SIDE, MAX_SIDE, "M"))
    numbers((MIN_RATE, MAX_RATE, "K"), (MIN_RATE, MAX_RATE, "C"))
    town = "".join(row(width, "SEH.#") for _ in range(height))
    require(town.count("S") == town.count("E") == 1, "a town has one S and one E")
    return 1
