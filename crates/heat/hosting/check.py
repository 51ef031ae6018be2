def check():
    height, width = numbers((MIN_SIDE, MAX_SIDE), (MIN_SIDE, MAX_SIDE))
    numbers((MIN_RATE, MAX_RATE), (MIN_RATE, MAX_RATE))
    town = "".join(row(width, "SEH.#") for _ in range(height))
    require(town.count("S") == town.count("E") == 1, "a town has one S and one E")
