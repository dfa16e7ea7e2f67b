version: 1
id: meeting_rooms
difficulty: medium
brief: |-
  People in our office keep turning up for the same meeting room at the same time, and the facilities team wants that to end.

  A room has a name, a floor, a capacity in seats and a list of equipment. A booking belongs to one room and has a title, a start time and an end time. The server sets a booking's organizer from whoever is signed in, and its status shows whether it is upcoming, in use or cancelled.
resources:
  room:
    also: [meeting room, conference room, space]
    fields:
      name: {type: string, also: [title, label]}
      floor: {type: string, also: [level, floor number, storey]}
      capacity: {type: integer, also: [seats, seat count, size]}
      equipment: {type: array, also: [amenities, features, facilities], optional: true}
  booking:
    parent: room
    also: [reservation, meeting]
    fields:
      title: {type: string, also: [name, subject, purpose]}
      start time: {type: datetime, also: [start, begins, from]}
      end time: {type: datetime, also: [end, finishes, until]}
    workflow_fields:
      status: {type: string, also: [state]}
    server_fields:
      organizer: {type: id, also: [organiser, booked by, created by, owner, user]}
constraints:
  - says: The facilities team adds rooms, and edits a room after it has been refitted.
    needs: [{do: create, to: room}, {do: update, to: room}]
  - says: Staff list the rooms, filtering by floor and capacity.
    needs: [{do: list, to: room, filters: [floor, capacity]}]
  - says: Anyone can make a booking for a room, but one that overlaps an existing booking is refused as a clash.
    needs: [{do: create, to: booking, verbs: [book, reserve], demands: [conflict]}]
  - says: The tablet beside each door lists that room's bookings, filtered by status.
    needs: [{do: list, to: booking, filters: [status]}]
  - says: The link in a calendar invitation opens that single booking.
    needs: [{do: read, to: booking}]
  - says: >-
      The organizer can change a booking's start time and end time. That is refused too if the new
      slot clashes with another booking.
    needs: [{do: update, to: booking, takes: [start time, end time], demands: [conflict]}]
  - says: On arriving, the organizer checks in to the booking.
    needs: [{do: action, to: booking, verbs: [check in, checkin, arrive, claim], sets: status, states: [in use, checked in, in progress]}]
  - says: The organizer can cancel a booking, which is then kept with its new status for our usage figures.
    needs: [{do: action, to: booking, verbs: [cancel, cancellation, release], sets: status, states: [cancelled]}]
  - says: If nobody has arrived after ten minutes, the server frees the room by itself.
