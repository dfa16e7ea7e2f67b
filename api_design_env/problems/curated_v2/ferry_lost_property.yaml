version: 3
id: ferry_lost_property
level: 3
brief: |
  From: Operations lead
  To: Digital team
  Subject: Lost property, before the summer timetable

  Morning all,

  Last season we took in some nine thousand umbrellas, phones and teddy bears, and logged them in
  five different notebooks. I'd like one API behind two apps: one for the deckhand who finds the
  thing, and one for the clerk at the terminal office.

  Here is what we write down. IT tell me that the server will put its own id on each record.

  Every vessel has a name and a call sign, both mandatory, and a passenger capacity (a whole number).
  No two vessels share a call sign.

  An item is anything we find. It can't be logged without a description, a category (clothing,
  luggage, electronics, documents or other) and the vessel it turned up on. The server stamps the
  found time, date and hour. The office later adds a shelf, such as "B4", and an estimated value in
  pounds, using the old stock program, which is staying. An item's status is held to begin with. From
  held we either return it, which makes it returned, or donate it, which makes it donated. There is
  no other way for the status to change, and nobody has to give a reason.

  A claim comes in through the website, which is not part of this job. It always points to one item
  and has a claimant name, and may have a contact phone. The server gives each claim a unique
  collection code and texts it to the passenger. Anybody who quotes that code walks off with the
  goods, so please treat it as a secret.

  We also record each sailing (its vessel, route and departure time), though I can't see you needing it.

  After the business with the watch, the insurers have set conditions. Deckhands must not be able to
  find out an item's estimated value, nor a claim's claimant name or contact phone. They may not set
  the estimated value either, or return or donate anything. Clerks have no such limits. And no item
  is ever wiped from the books, even once it has left the building.

  Bear in mind that on a summer Saturday the crews log something every few seconds across the fleet.

  The four jobs are below. Shout if anything's unclear.

  Thanks,
  Operations
model:
  vessel:
    fields:
      name: required
      call sign: required, unique
      passenger capacity: integer
  item:
    permanent: true
    fields:
      description: required
      category: clothing|luggage|electronics|documents|other, required
      vessel: link, required
      found time: datetime, server
      shelf: string
      estimated value: money
      status: held|returned|donated
    transitions:
      return: held -> returned
      donate: held -> donated
  claim:
    fields:
      item: link, required
      claimant name: required
      contact phone: string
      collection code: unique, server, secret
  sailing:
    fields:
      vessel: link
      route: string
      departure time: datetime
roles:
  deckhand:
    rules:
      - never reads item.estimated value, claim.claimant name, claim.contact phone
      - never writes item.estimated value, item.return, item.donate
  clerk:
journeys:
  - says: >-
      A deckhand sweeping the lounges logs a new item against the vessel, with its description and
      category. The only thing they know about the vessel is its call sign.
    by: deckhand
    about: item
    holds: vessel.call sign
    steps:
      - create; sets vessel, description, category
  - says: >-
      When a passenger asks at the gangway, the deckhand has no reference to go on, so they scroll
      through the whole fleet's items, narrowed by category. They need each one's description, its
      found time and the name of its vessel. However much is logged while they scroll, nothing should
      come up twice or get skipped.
    by: deckhand
    about: item
    steps:
      - list; shows description, found time, vessel.name; filters category; when feed
  - says: >-
      At the office window, a passenger reads out a collection code, and that is all the clerk has.
      The clerk checks the claimant name on that claim, along with the description and shelf of its
      item, and then returns the item.
    by: clerk
    about: claim
    holds: collection code
    steps:
      - read; shows claimant name, item.description, item.shelf
      - action return; of item
  - says: >-
      For the monthly clear-out, done after the last boat is in, the clerk starts from a blank screen
      and lists the items by status and estimated value, reading the description and shelf of each.
      They tick a few dozen and donate them. If one can't be donated, the rest should still go, and
      the clerk has to know which one it was.
    by: clerk
    about: item
    steps:
      - list; shows description, shelf; filters status, estimated value
      - action donate; when one_by_one
