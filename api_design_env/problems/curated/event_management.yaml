version: 1
id: event_management
difficulty: medium
brief: |-
  Community organisers use our product to put on talks and workshops. An event has a title, a venue, a start time, an end time and a status, which says whether it is still going ahead.

  Every event has its own ticket types, such as early bird or student. A ticket type has a name, a price and a quantity, the whole number of seats on offer.

  A registration also belongs to one event. It gives the name and email of the person who is coming and the ticket type that they chose, and its status shows whether they have arrived. The server gives each registration a confirmation code.
resources:
  event:
    also: [meetup, gathering]
    fields:
      title: {type: string, also: [name]}
      venue: {type: string, also: [location, place, address, venue name]}
      start time: {type: datetime, also: [start, start date, begins, date]}
      end time: {type: datetime, also: [end, end date, finishes]}
    workflow_fields:
      status: {type: string, also: [state, cancelled, canceled]}
  ticket type:
    parent: event
    also: [ticket, ticket tier, tier, ticket class]
    fields:
      name: {type: string, also: [title, label]}
      price: {type: money, also: [cost, amount, fee]}
      quantity: {type: integer, also: [capacity, seats, quantity available, total quantity]}
  registration:
    parent: event
    also: [attendee, booking, signup, rsvp]
    fields:
      name: {type: string, also: [attendee name, full name]}
      email: {type: string, also: [email address, attendee email]}
      ticket type: {type: id, also: [ticket, tier]}
    workflow_fields:
      status: {type: string, also: [state, checked in, arrived]}
    server_fields:
      confirmation code: {type: string, also: [confirmation number, confirmation, reference]}
constraints:
  - says: Visitors browse the events, filtered by venue or status, and open a single event to learn more.
    needs: [{do: list, to: event, filters: [venue, status]}, {do: read, to: event}]
  - says: An organiser creates an event, and edits it as the plans firm up.
    needs: [{do: create, to: event}, {do: update, to: event}]
  - says: If it falls through, the organiser cancels the event, which stays on the site marked as cancelled.
    needs: [{do: action, to: event, verbs: [cancel, cancellation, call off], sets: status, states: [cancelled]}]
  - says: Organisers add ticket types to an event, and visitors can list the ones that it offers.
    needs: [{do: create, to: ticket type}, {do: list, to: ticket type}]
  - says: A visitor signs up for an event by making a registration.
    needs: [{do: create, to: registration, verbs: [register, sign up, book]}]
  - says: The organiser can list an event's registrations, and filter them by ticket type.
    needs: [{do: list, to: registration, filters: [ticket type]}]
  - says: On the day, a volunteer at the door checks in each registration.
    needs: [{do: action, to: registration, verbs: [check in, checkin, admit, arrive], sets: status, states: [checked in, arrived, attended]}]
  - says: Money is taken at the door, so we handle no payments.
