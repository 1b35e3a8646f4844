"""A pilot for the classic game. It walks to the nearest gold, then to an exit, and keeps off the marked tiles.

    dod play --pilot pilot.py
"""
import json
import sys

STEPS = {"MOVE N": (0, -1), "MOVE E": (1, 0), "MOVE S": (0, 1), "MOVE W": (-1, 0)}


def move_toward(observation, wanted):
    """The first move on the shortest safe way to a kind of tile, by a breadth-first search."""
    position, tiles = observation["position"], observation["tiles"]
    avoided = [position, *observation["danger"], *(foe["at"] for foe in observation["foes"])]
    closed = {(point["x"], point["y"]) for point in avoided}
    queue = [(position["x"], position["y"], None)]
    for from_x, from_y, first in queue:
        for move, (dx, dy) in STEPS.items():
            x, y = from_x + dx, from_y + dy
            tile = tiles[y][x] if 0 <= y < len(tiles) and 0 <= x < len(tiles[y]) else "?"
            if tile == "#" or (x, y) in closed:
                continue
            if tile == wanted:
                return first or move
            closed.add((x, y))
            if tile != "?":
                queue.append((x, y, first or move))
    return None


def choose(observation, commands):
    # QUIT is listed only when it wins.
    if "QUIT" in commands:
        return "QUIT"
    if "PICKUP" in commands and observation["position"] not in observation["danger"]:
        return "PICKUP"
    # With no way to the goal it explores, and with nothing to explore it keeps moving.
    goal = "G" if observation["gold"] < observation["goldToWin"] else "E"
    move = move_toward(observation, goal) or move_toward(observation, "?") or move_toward(observation, ".")
    return move or "WAIT"


for line in sys.stdin:
    turn = json.loads(line)
    # With --sight look it must LOOK to see, and uses its memory to do so every other turn.
    should_look = "LOOK" in turn["commands"] and not turn["memory"]
    command = "LOOK" if should_look else choose(turn["observation"], turn["commands"])
    print(json.dumps({"command": command, "memory": command == "LOOK"}), flush=True)
