boxes = []


def init():
    boxes.clear()


def put(weight):
    boxes.append(weight)


def heaviest():
    return max(boxes)
