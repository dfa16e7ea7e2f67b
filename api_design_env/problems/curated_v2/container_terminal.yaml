version: 3
id: container_terminal
level: 8
brief: |
  Post-incident review: East Terminal gate outage and wrongful release
  Severity 1. Blameless. Status: final.

  SUMMARY
  The gate stood still for five hours, trucks queued to the ring road, and a container left with
  someone who had no right to it. No single fault was to blame. We recommend replacing the gate and
  yard API, and this review is the brief for that work.

  Five parties use it: the haulier (a trucking firm's dispatcher), the clerk at the gatehouse, the
  planner in the yard office, the customs officer, and the scanner, an unattended unit in each lane.

  TIMELINE
  04:50  A patch makes every write quote the version it is changing. Scanner firmware cannot read
         anything: it sends what it has just scanned, once. All lanes stop.
  05:30  Clerks go over to manual working. Their list of gate events slides as new ones come in,
         so they handle some trucks twice and skip others.
  06:40  The patch is rolled back. Within minutes two planners save the same container, and the
         second save wipes out the first.
  07:15  A shuffle of twelve containers is entered as twelve job orders. The seventh fails, and the
         cranes carry out the other eleven.
  08:05  A release PIN is copied out of an address in a proxy log and used to collect a container.
         The thief chose it by narrowing the haulier's container list by declared value.
  09:50  Lanes reopen. During clean-up an engineer deletes 300 gate events as duplicates.

  WHAT THE DATA LOOKS LIKE
  The schema was sound and is kept. Every table also has an id from the server. Columns are text
  unless typed; GENERATED ones are set by the server.

    vessel: name NOT NULL, call sign NOT NULL UNIQUE, arrival time timestamp
    block: block code NOT NULL UNIQUE, capacity int NOT NULL, powered bool
    container: container number NOT NULL UNIQUE, vessel REFERENCES vessel, block REFERENCES block,
      length NOT NULL (twenty, forty), gross weight decimal, handling (standard, fragile, chilled),
      declared value money, risk score int GENERATED, manifest, release PIN UNIQUE GENERATED, status
    driver: full name NOT NULL, badge number NOT NULL UNIQUE, phone, licence number
    appointment: container NOT NULL REFERENCES container, driver NOT NULL REFERENCES driver,
      slot time timestamp NOT NULL, booking code UNIQUE GENERATED, lane int GENERATED, status
    gate event: number plate NOT NULL, direction NOT NULL (inbound, outbound), photo file,
      event time timestamp GENERATED
    job order: container NOT NULL REFERENCES container, block NOT NULL REFERENCES block,
      sequence int NOT NULL
    hold: container NOT NULL REFERENCES container, grounds NOT NULL (paperwork, inspection,
      sanctions), intelligence notes, status
    yard plan: vessel NOT NULL REFERENCES vessel, rehandle count int GENERATED,
      crane hours decimal GENERATED
    storage charge: container NOT NULL REFERENCES container, amount money NOT NULL, settled bool

  The first status named in each case is the initial one.
    container: discharge takes it from expected to stacked, and release from stacked to departed.
    appointment: admit takes it from booked to admitted; cancel from booked to cancelled; refuse
      from booked to refused, and a reason must be recorded.
    hold: lift takes it from active to lifted, and a reason must be recorded.
  Handling is a tag with no such rules.

  FINDINGS
  F1. The 04:50 patch had the right idea and the wrong scope. When a person edits a container or an
  appointment, a save from a stale copy must be refused. Changes of status and edits to other tables
  do not need this, and it can never be asked of the scanner, whose firmware stays as it is.
  F2. Gate events pour in around the clock. Any list of them has to hold its place as they arrive.
  F3. The release PIN is a secret and was not handled as one. Container numbers, booking codes and
  badge numbers are printed for all to see, and are not secrets.
  F4. A container's declared value, risk score and manifest, and a hold's intelligence notes, are
  for the customs officer's eyes only. One exception: the planner may see the manifest, to keep
  dangerous goods apart. A haulier may not see which block a container is in, or any block code. A
  driver's phone and licence number may be seen by hauliers and clerks, and by no one else.
  F5. Rights were too wide. Only the customs officer may lift a hold. Only the clerk may release a
  container or refuse an appointment. A haulier may not admit an appointment, discharge a container
  or set its gross weight. Nobody but the planner may set a container's block or handling.
  F6. Gate events, holds and containers are evidence and must never be erased. Drivers, by
  contrast, have a legal right to be erased, and we had been merely flagging them.
  F7. Manifests and photos are bulky, and sending them with every row slowed the recovery.
  F8. Computing a yard plan takes a quarter of an hour. Callers timed out waiting and tried again,
  which is what finally brought the server down.

  WHAT WENT WELL
  Nobody was hurt. The list of blocks, which is short (there are 24), stayed up throughout.

  ACTION
  Rewrite the API. It is done when it honours the findings and passes the drills that follow. In
  each drill the party begins with what is named and has nothing else.
model:
  vessel:
    fields:
      name: required
      call sign: required, unique
      arrival time: datetime
  block:
    fields:
      block code: required, unique
      capacity: integer, required
      powered: boolean
  container:
    permanent: true
    fields:
      container number: required, unique
      vessel: link
      block: link
      length: twenty|forty, required
      gross weight: number
      handling: standard|fragile|chilled
      declared value: money
      risk score: integer, server
      manifest: bulky
      release PIN: unique, server, secret
      status: expected|stacked|departed
    transitions:
      discharge: expected -> stacked
      release: stacked -> departed
  driver:
    fields:
      full name: required
      badge number: required, unique
      phone: string
      licence number: string
  appointment:
    fields:
      container: link, required
      driver: link, required
      slot time: datetime, required
      booking code: unique, server
      lane: integer, server
      status: booked|admitted|cancelled|refused
    transitions:
      admit: booked -> admitted
      cancel: booked -> cancelled
      refuse: booked -> refused, needs a reason
  gate event:
    permanent: true
    fields:
      number plate: required
      direction: inbound|outbound, required
      photo: binary, bulky
      event time: datetime, server
  job order:
    fields:
      container: link, required
      block: link, required
      sequence: integer, required
  hold:
    permanent: true
    fields:
      container: link, required
      grounds: paperwork|inspection|sanctions, required
      intelligence notes: string
      status: active|lifted
    transitions:
      lift: active -> lifted, needs a reason
  yard plan:
    fields:
      vessel: link, required
      rehandle count: integer, server
      crane hours: number, server
  storage charge:
    fields:
      container: link, required
      amount: money, required
      settled: boolean
roles:
  haulier:
    rules:
      - never reads container.declared value, container.risk score, container.manifest, container.block,
        block.block code, hold.intelligence notes
      - never writes container.gross weight, container.block, container.handling, hold.lift,
        container.release, container.discharge, appointment.refuse, appointment.admit
  clerk:
    rules:
      - never reads container.declared value, container.risk score, container.manifest,
        hold.intelligence notes
      - never writes container.block, container.handling, hold.lift
  planner:
    rules:
      - never reads container.declared value, container.risk score, hold.intelligence notes,
        driver.phone, driver.licence number
      - never writes hold.lift, container.release, appointment.refuse
  customs officer:
    rules:
      - never reads driver.phone, driver.licence number
      - never writes container.block, container.handling, container.release, appointment.refuse
  scanner:
    rules:
      - never reads container.declared value, container.risk score, container.manifest,
        hold.intelligence notes, driver.phone, driver.licence number
      - never writes container.block, container.handling, hold.lift, container.release,
        appointment.refuse
journeys:
  - says: A truck rolls up. The scanner scans its booking code and admits the appointment.
    by: scanner
    about: appointment
    holds: booking code
    steps:
      - action admit; when never_reads
  - says: On the weighbridge, the scanner scans a container number and sets that container's gross weight.
    by: scanner
    about: container
    holds: container number
    steps:
      - update; sets gross weight; when never_reads
  - says: >-
      As any vehicle passes, the scanner records a gate event with the number plate, direction and
      photo that it has just captured.
    by: scanner
    about: gate event
    steps:
      - create; sets number plate, direction, photo; when never_reads
  - says: >-
      A haulier opens a saved link that carries a container number, and sees the container's status
      and its vessel's name and arrival time. Another firm's container must be indistinguishable from
      one that we have never heard of.
    by: haulier
    about: container
    holds: container number
    steps:
      - read; shows status, vessel.name, vessel.arrival time; when bookmark, conceals
  - says: >-
      With a driver's id and a container's id, a haulier makes an appointment for the two at a chosen
      slot time. The driver is waiting on the line, so the booking code and lane come back in the reply.
    by: haulier
    about: appointment
    holds: driver.id, container.id
    steps:
      - create; sets container, driver, slot time; shows booking code, lane; when at_once
  - says: >-
      The truck is running late. From the booking code, a haulier sees the appointment's slot time
      and status, and changes the slot time.
    by: haulier
    about: appointment
    holds: booking code
    steps:
      - read; shows slot time, status
      - update; sets slot time; when contended
  - says: >-
      Empty-handed, a haulier lists containers by status, with container number, length and the
      vessel's name.
    by: haulier
    about: container
    steps:
      - list; shows container number, length, vessel.name; filters status
  - says: >-
      A driver who has left the trade invokes F6. Given the badge number, a clerk checks the driver's
      full name and licence number, then erases the driver.
    by: clerk
    about: driver
    holds: badge number
    steps:
      - read; shows full name, licence number
      - delete
  - says: >-
      A lane is blocked, and there is time for one round trip. From a booking code, the clerk gets the
      appointment's slot time, the driver's full name and phone, the container number, and the block
      code of the container's block. The clerk then refuses the appointment.
    by: clerk
    about: appointment
    holds: booking code
    steps:
      - read; shows slot time, driver.full name, driver.phone, container.container number,
        container.block.block code; when one_trip
      - action refuse
  - says: >-
      Handed a release PIN, the clerk sees the container number and status, and releases the container.
      Should the release fail, the clerk has to know whether there is no such container or it isn't
      in a state to leave.
    by: clerk
    about: container
    holds: release PIN
    steps:
      - read; shows container number, status
      - action release; when tells_conflict
  - says: >-
      The clerk and the customs officer use the same lane monitor, which starts with nothing. It lists
      gate events by direction, with number plate and event time, and shows the photo of whichever
      one is picked.
    by: clerk, customs officer
    about: gate event
    steps:
      - list; shows number plate, event time; filters direction; when feed
      - read; shows photo
  - says: >-
      From nothing, a planner lists the blocks with block code, capacity and whether they are powered,
      and picks one to list its containers with container number and gross weight. The planner picks
      a container, reads its manifest and changes its handling.
    by: planner
    about: block
    steps:
      - list; shows block code, capacity, powered; when few
      - list containers; shows container number, gross weight
      - read containers; shows manifest
      - update containers; sets handling; when contended
  - says: >-
      Replay 07:15. A planner who has the ids of the containers and blocks enters a set of job orders,
      each with container, block and sequence. Either the whole set is taken or none of it is.
    by: planner
    about: job order
    holds: container.id, block.id
    steps:
      - create; sets container, block, sequence; when all_or_nothing
  - says: >-
      Knowing a call sign, a planner orders a yard plan for that vessel, and in due course sees its
      rehandle count and crane hours.
    by: planner
    about: yard plan
    holds: vessel.call sign
    steps:
      - create; sets vessel; shows rehandle count, crane hours; when later
      - read; shows rehandle count, crane hours
  - says: >-
      The crane tally gives a planner the ids of a few dozen containers to discharge. A bad one must
      not stop the rest, and the planner finds out which failed.
    by: planner
    about: container
    holds: id
    steps:
      - action discharge; when one_by_one
  - says: >-
      With no lead to go on, a customs officer lists containers by risk score and declared value,
      showing container number and the vessel's name, skipping between numbered pages with the total
      in view. The officer picks one and places a hold on it, with grounds and intelligence notes.
    by: customs officer
    about: container
    steps:
      - list; shows container number, vessel.name; filters risk score, declared value; when pages
      - create holds; sets container, grounds, intelligence notes
  - says: >-
      Quoted a hold's id, a customs officer sees its grounds, its intelligence notes and its container's
      declared value, and lifts it. Some holds belong to other agencies, and on trying to view one the
      officer must be told that it is off limits, as distinct from not there.
    by: customs officer
    about: hold
    holds: id
    steps:
      - read; shows grounds, intelligence notes, container.declared value; when tells_forbidden
      - action lift
