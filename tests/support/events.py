"""TensorBoard's records: a length of 8 bytes, a checksum of 4, the event, and another checksum."""

from tensorboardX.proto.event_pb2 import Event


def read_events(folder):
    data, epochs = b"".join(file.read_bytes() for file in folder.glob("*tfevents*")), {}
    while data:
        end = 12 + int.from_bytes(data[:8], "little")
        event, data = Event.FromString(data[12:end]), data[end + 4 :]
        for value in event.summary.value:
            epochs.setdefault(event.step, {"epoch": event.step})[value.tag] = value.simple_value
    return list(epochs.values())
