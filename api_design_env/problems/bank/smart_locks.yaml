version: 3
world: smart_locks
revision: 1
split: train
brief:
  - "Latchwork cloud service, functional specification. Scope: connected door locks, the households that own them, and guests admitted on passes."
  - "System: Latchwork residential access control. Locks belong to households. Residents issue passes to guests. Installers attend on work orders. Requirements follow."
model:
  household:
    fields:
      name: required
      street address: required, label location
      monitored: boolean
  resident:
    fields:
      household: link, required
      name: required
      mobile: label private
  lock:
    fields:
      household: link, required
      door name: required
      serial: unique, server
      battery level: integer
      relock delay: integer
      firmware: link
      wiring notes: label service
    transitions:
      commission: boxed -> operating
      retire: operating -> retired
  guest:
    fields:
      name: required
      email: required, unique
      mobile: label private
  pass:
    plural: passes
    fields:
      lock: link, required
      guest: link, required
      reference: unique, server
      start time: datetime, required
      end time: datetime, required
      host remark: label domestic
    transitions:
      accept: offered -> valid
      revoke: offered|valid -> revoked
  fob:
    fields:
      resident: link, required
      chip number: unique, required
      nickname: string
      enabled: boolean
    transitions:
      block: usable -> blocked
  command:
    fields:
      lock: link, required
      direction: open|shut, required
      bolt position: thrown|withdrawn|jammed, server
  passage:
    permanent: true
    fields:
      lock: link, required
      means: keypad|tag|app|thumbturn, required
      occurred time: datetime, required
  alarm:
    permanent: true
    fields:
      lock: link, required
      cause: tamper|forced|ajar, required
      sensor trace: binary, bulky
    transitions:
      acknowledge: raised -> acknowledged
      clear: acknowledged -> cleared
  schedule:
    fields:
      lock: link, required
      title: required
  slot:
    fields:
      schedule: link, required
      weekday: mon|tue|wed|thu|fri|sat|sun, required
      opening hour: integer, required
      closing hour: integer, required
  installer:
    fields:
      name: required
      licence number: unique
  work order:
    fields:
      lock: link, required
      installer: link
      fault: required
      visit date: date
      findings: string
    transitions:
      close: pending -> closed
  firmware:
    fields:
      build name: required, unique
      image: binary, bulky
      checksum: server
    transitions:
      release: testing -> released
      recall: released -> recalled, needs a reason
roles:
  resident:
    says: "Occupant of exactly one household."
    rules:
      reads household if id == me.household_id; reads lock, resident if household_id == me.household_id: "Visibility: own household, its locks, its residents. No others."
      reads pass, command, passage, alarm, schedule, work order via lock; reads slot via schedule: "Passes, commands, passages, alarms, schedules and work orders take the visibility of their lock; slots, that of their schedule."
      reads fob via resident; writes fob if resident_id == me: "Fobs: readable for any visible resident, writable by the fob's own resident only."
      reads guest if passes.lock.household_id == me.household_id: "A guest is visible only if holding some pass for a lock of the household."
      never reads service: "Service fields: withheld."
      never writes pass.accept, lock.commission, work order.close, firmware:
  guest:
    says: "Account holder with no household."
    rules:
      reads guest if id == me; reads pass if guest_id == me: "Visibility: own guest record; passes issued to self."
      reads lock if passes.guest_id == me: "A lock is visible only if some pass for it names this guest."
      never reads domestic, service: "Domestic and service fields: withheld."
      never reads resident, fob, passage, alarm, schedule, slot, work order, command, household:
      never writes lock, pass.create, pass.start time, pass.end time:
  device:
    record: lock
    says: "The lock hardware, authenticated as its own lock record."
    rules:
      reads lock if id == me; reads command, passage, alarm, pass, schedule if lock_id == me; reads slot via schedule: "Confined to its own lock, the commands, passages, alarms, passes and schedules thereof, and slots of those schedules."
      reads firmware if status == 'released': "Firmware is obtainable in status released only."
      never reads private, domestic, location, resident, guest, work order:
      never writes firmware, alarm.acknowledge, alarm.clear:
  installer:
    says: "Contract locksmith."
    rules:
      reads work order if installer_id == me: "Work orders: only those naming this installer."
      reads lock if work_orders.installer_id == me: "Locks: only those having a work order that names this installer."
      reads household if locks.work_orders.installer_id == me: "Households: only those owning a lock with a work order that names this installer."
      never reads private, pass, guest, fob, passage, command, schedule, slot, alarm, resident:
  monitor:
    says: "Third-party alarm receiving centre."
    rules:
      reads household if monitored == true; reads lock, resident via household; reads alarm via lock: "Limited to households with monitored true, their locks and residents, and alarms of those locks."
      never reads service, pass, guest, fob, passage, command, schedule, slot, work order:
  engineer:
    says: "Manufacturer's fleet staff."
    rules:
      never reads private, location, domestic: "Private, location and domestic fields: withheld."
      never reads pass, guest, fob, passage, command:
journeys:
  - by: resident
    about: lock
    steps:
      - list; shows door name, battery level; when few
      - update; sets door name
    says:
      - "Overview. Resident shall see the household's locks (maximum 8): door name, battery level. Door name of a selected lock shall be editable."
      - "Resident lists locks; upper bound 8. Displayed: door name, battery level. Resident selects one and replaces its door name."
  - by: resident
    about: lock
    holds: id
    steps:
      - create commands; sets direction; shows bolt position
    says:
      - "Remote operation. Actor: resident. Known: lock id. Creates a command with a direction. Required output: resulting bolt position."
    sides:
      - step 1: when later
        then: read commands; shows bolt position
        says:
          - "Radio sleeps up to five minutes. Receipt is confirmed first; position is retrieved subsequently."
          - "Execution is deferred until the hardware next wakes, minutes away. The app then consults the command for the outcome."
      - step 1: when at_once
        says:
          - "Motor travel is 300 ms. Position shall be returned in the same exchange."
          - "Voice assistants announce the outcome from the immediate response; follow-up queries are unavailable."
  - by: resident
    about: lock
    holds: id
    steps:
      - update; sets relock delay
    says:
      - "Resident shall be able to alter relock delay. Sole starting datum: lock id."
    sides:
      - step 1: when contended
        says:
          - "Occupants adjust it concurrently. A write based on superseded settings shall fail."
          - "Hazard: two phones, overlapping edits, first edit silently lost. The outdated one shall be denied."
      - step 1: when never_reads
        says:
          - "Source is a battery wall dial: transmitter only, no prior read possible."
          - "Issued by a home-automation macro incapable of retrieving current state."
  - by: resident
    about: lock
    holds: id
    steps:
      - list passages; shows means, occurred time; filters occurred time range
    says:
      - "Door history. From a lock id, resident obtains its passages: means, occurred time. Filter: occurred time, lower and upper bound."
    sides:
      - step 1: when feed
        says:
          - "Traffic continues during viewing. Successive batches shall contain no repeats and no omissions."
          - "Rows accrue at the head constantly; the reader's place shall be unaffected."
      - step 1: when pages
        says:
          - "Presentation: numbered sheets, random access, total row count stated."
          - "Insurers cite page numbers. Any page shall be directly reachable and the total given."
  - by: resident
    about: lock
    holds: id, passes.guest.id
    steps:
      - create passes; sets guest, start time, end time, host remark
      - by guest; holds passes.id; read passes; shows start time, end time
      - action accept; of passes
    says:
      - "Admission sequence. a) Resident, holding lock id and guest id, issues a pass for that guest: start time, end time, host remark. b) Guest, given pass id only, reads start time and end time. c) Guest accepts the pass."
  - by: resident
    about: pass
    holds: id
    says:
      - "Withdrawal of access. Actor: resident. Known: pass id."
    sides:
      - steps: delete
        says:
          - "The pass shall be erased. Retention: none."
          - "Data minimisation applies: delete the pass irrecoverably."
      - facts: pass is permanent
        steps: action revoke
        says:
          - "Resident revokes it. Passes are burglary evidence and shall never be erased."
          - "Operation: revoke. Retention of every pass: indefinite, deletion prohibited."
  - by: resident
    about: pass
    steps:
      - list; shows guest.name, lock.door name, end time; sort end time; where status == 'valid'
    says:
      - "Access review. Resident lists passes in status valid, no others. Per row: guest name, lock door name, end time. Sortable by end time. Length unbounded."
      - "Resident shall audit valid passes only; holiday lets accumulate hundreds. Sort key: end time. Output: end time, guest name, door name of the lock."
  - by: resident
    about: lock
    holds: id
    steps:
      - create schedules; sets title; with slots (weekday, opening hour, closing hour)
    says:
      - "Timed opening. Resident, given lock id, creates a schedule (title) together with its slots (weekday, opening hour, closing hour) in one submission."
      - "A single request from a resident shall define a schedule's title and all its slots, each having weekday, opening hour, closing hour. Known beforehand: lock id."
  - by: resident
    about: fob
    steps:
      - list; shows nickname, enabled; where resident_id == me; when few
      - update; sets enabled
    says:
      - "Travel mode. Resident lists own fobs only, excluding housemates' (limit 6): nickname, enabled. Then sets enabled on several."
    sides:
      - step 2: when all_or_nothing
        says:
          - "The set shall apply atomically. Mixed outcome is a safety defect."
          - "Failure on any fob shall leave every fob unaltered."
      - step 2: when one_by_one
        says:
          - "Fobs are independent. Each succeeds or fails alone, with individual result."
          - "One rejection shall not cancel the remainder. Outcome is reported fob by fob."
  - by: resident
    about: fob
    holds: chip number
    steps:
      - read; shows nickname, resident.name
    says:
      - "Identification of a stray fob. Input from resident: chip number only. Output: nickname, name of the fob's resident."
    sides:
      - step 1: when bookmark
        says:
          - "The number is non-sensitive. Tapping the fob opens a fixed web link that embeds it."
          - "Number is engraved in plain view. Result shall be linkable by that number."
      - facts: fob.chip number is secret
        says:
          - "A chip number suffices to clone the fob. Classification: secret."
          - "Chip numbers are key material; URLs, logs and responses shall not carry them."
  - by: resident
    about: fob
    holds: id
    steps:
      - action block
    says:
      - "Loss procedure. Resident blocks an own fob, specified by id."
    sides:
      - facts: fob.block needs a reason
        says:
          - "Reason: compulsory for any block."
          - "Underwriter condition: blocking without a stated reason shall be impossible."
      - says:
          - "Additional input: none."
          - "Time-critical. No justification is solicited."
  - by: resident
    about: lock
    holds: id
    steps:
      - create work orders; sets fault
      - by engineer; holds work orders.id; list work orders.installer; shows name
      - update work orders; sets installer, visit date
      - by installer; holds work orders.id; read work orders; shows fault, visit date
    says:
      - "Repair sequence. a) Resident, from lock id, raises a work order stating the fault. b) Engineer, given work order id only, browses the national list of installers by name, then sets installer and visit date on it. c) That installer, given the same id, reads fault and visit date."
  - by: guest
    about: pass
    holds: reference
    steps:
      - read; shows status, lock.door name
    says:
      - "Arrival check. Guest keys in a pass reference; no other datum. Returned: status, door name of the lock."
    sides:
      - step 1: when conceals
        says:
          - "Existence of a third party's pass implies an empty house. Foreign and unassigned references shall yield identical failures."
          - "Enumeration shall disclose nothing: refusal and absence present alike."
      - step 1: when tells_forbidden
        says:
          - "Two failures shall be distinguishable: issued to another person; not issued at all."
          - "A companion's reference shall produce 'not yours', an unassigned one 'unknown'."
  - by: guest
    about: pass
    steps:
      - list; shows lock.door name, start time, end time; filters status
    says:
      - "Key wallet. Guest lists passes held: lock door name, start time, end time. Filter: status. Professional cleaners hold several hundred."
      - "Guest shall view their passes, quantity unlimited, selectable by status. Fields: start time, end time, lock door name."
  - by: device
    about: passage
    steps:
      - create; sets means, occurred time
    says:
      - "On each door cycle the device shall record a passage against itself: means, occurred time."
    sides:
      - step 1: when retried
        says:
          - "Uplink is lossy; unconfirmed reports are retransmitted. One cycle shall produce one record."
          - "Delivery is at-least-once. Double entries would corrupt the evidence and are prohibited."
      - step 1: when no_retry_key
        says:
          - "Duplicates are tolerated. The microcontroller has no counter or random source; no per-message token shall be demanded."
          - "Message layout is frozen in ROM, with no room for a deduplication value. Repeats are benign."
  - by: device
    about: command
    steps:
      - watch
      - read; shows direction
    says:
      - "Device shall detect each new command addressed to it and read the direction."
    sides:
      - step 1: when push
        says:
          - "Mains-powered variant exposes a callable address. The cloud shall initiate contact; latency budget 1 s."
          - "Hardware registers a receiving URL and is notified there without delay."
      - step 1: when poll
        says:
          - "Receiver is off between wake-ups; inbound connections are impossible. On waking it queries for changes after its last sync."
          - "Device is behind carrier NAT, unreachable. It shall fetch the delta at intervals."
  - by: device
    about: lock
    steps:
      - update; sets battery level; when never_reads
    says:
      - "Heartbeat. Device writes battery level to its own lock record. Power budget forbids any preceding read."
      - "Daily, the device shall report its own lock's battery level in one transmission, having fetched nothing."
  - by: device
    about: alarm
    steps:
      - create; sets cause
      - by monitor; holds id; read; shows cause, lock.door name
      - action acknowledge
      - by resident; holds id; action clear
    says:
      - "Intrusion sequence, monitored premises. a) Device raises an alarm with a cause. b) Monitor, given alarm id only, reads cause and lock door name, then acknowledges. c) Resident, given alarm id only, clears it."
  - by: monitor
    about: alarm
    steps:
      - list; shows cause, lock.household.street address; filters cause; where status == 'raised'
      - read; shows sensor trace
    says:
      - "Control-room queue. Monitor lists alarms in status raised only; storms produce thousands. Per row: cause, street address of the lock's household. Filter: cause. Selecting one yields its sensor trace."
    sides:
      - step 1: when feed
        says:
          - "Queue membership changes mid-traversal. No alarm shall be skipped or presented again as a result."
          - "Arrivals are continuous. Traversal shall resume precisely after the last alarm seen."
      - step 1: when pages
        says:
          - "Desks are allotted page numbers and open them directly. Queue size shall be reported."
          - "Wallboard requires the total; staff require access to page N without visiting earlier ones."
  - by: monitor
    about: household
    holds: id
    steps:
      - list residents; shows name; when few
    says:
      - "Occupancy check. Monitor, from household id, lists its residents (12 maximum) by name."
    sides:
      - step 1: shows mobile; when one_trip
        says:
          - "Each resident's mobile shall be included. Response-time limit permits exactly one request."
          - "Also required: mobile, per resident, within that one retrieval. Per-row lookups are too slow."
      - facts: monitor never reads resident.mobile
        says:
          - "Resident mobile shall not be disclosed to a monitor by any route."
          - "Contract excludes telephone data: monitors are denied every resident's mobile."
  - by: installer
    about: lock
    holds: serial
    steps:
      - update; sets wiring notes
      - action commission; when tells_conflict
    says:
      - "Fitting. Installer scans the serial, sole identifier available; records the lock's wiring notes; commissions it. On commissioning, 'lock unknown' and 'lock not in boxed state' shall be separate errors."
  - by: installer
    about: work order
    steps:
      - list; shows fault, visit date, lock.household.street address; sort visit date; where status == 'pending'
      - update; sets findings
    says:
      - "Route sheet. Installer lists pending work orders only, count unbounded, sorted by visit date: fault, visit date, street address of the lock's household. Enters findings on one."
  - by: installer
    about: work order
    holds: id
    says:
      - "End of visit. Actor: installer. Known: work order id."
    sides:
      - steps: action close
        says:
          - "Installer closes it. Controlled transition, from pending only."
          - "Operation: close. Irreversible; subject to state check."
      - facts: work order.status is a free label
        steps: update; sets status
        says:
          - "Installer assigns a status. Informational field; all changes permitted."
          - "Status is written directly. No state machine governs it."
  - by: engineer
    about: firmware
    steps:
      - create; sets build name
      - update; sets image
      - action release
      - by device; holds build name; read; shows checksum, image
    says:
      - "Rollout sequence. a) Engineer registers firmware under a build name. b) Engineer uploads its image. c) Engineer releases it. d) Device, knowing the build name only, retrieves checksum and image."
  - by: engineer
    about: firmware
    holds: build name
    steps:
      - list locks; shows serial, battery level; sort battery level
      - action recall
    says:
      - "Field defect. From a build name alone, engineer lists locks running that firmware (order of 100,000): serial, battery level; sorted by battery level. Engineer then recalls the firmware, reason supplied."
