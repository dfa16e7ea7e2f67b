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
      retire: operating -> retired, hides it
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
    stories:
      - "Overview. Anyone living at the property shall see all of its units, of which a home supports eight: what each entrance is called, and charge remaining. On selecting one, the occupant may rename it, e.g. 'Back' to 'Garden'. Serials are omitted from this view."
      - "Use case: householder finds two entries both labelled 'Door' and retitles one. Precondition: a single screen, sufficient for the hardware limit of eight locks, giving each one's label and how much power its cells have left."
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
        stories:
          - "Remote operation. An occupant, holding a unit's id, sends it a new instruction to open or shut. The radio sleeps for up to five minutes, so the service confirms receipt only. The occupant checks that instruction afterwards to learn where the bolt ended up."
          - "Whether the deadbolt finished thrown, withdrawn or jammed is unknown until the hardware next wakes, which exceeds any tolerable wait on an open connection. The householder therefore issues an open-or-shut order against the lock id, disconnects, and returns to the order for that outcome. SMS confirmation was dropped in revision C."
      - step 1: when at_once
        says:
          - "Motor travel is 300 ms. Position shall be returned in the same exchange."
          - "Voice assistants announce the outcome from the immediate response; follow-up queries are unavailable."
        stories:
          - "Remote operation. An occupant, holding a unit's id, sends it a new instruction to open or shut. The radio is always on and motor travel is 300 ms, so where the bolt ended up shall be stated in the same exchange."
          - "A courier is on the step; a second enquiry is unacceptable. The householder issues an open-or-shut order against the lock id, and the answer to that order says whether the deadbolt finished thrown, withdrawn or jammed. The sleeping radio of the first model is discontinued."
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
        stories:
          - "Field report: one occupant lengthened the seconds before the door secures itself again; another, on a screen loaded that morning, unknowingly put it back. The second save shall be refused in future. Function: an occupant, from the unit's id alone, changes that interval."
          - "Auto-secure timer. Adjustable by any householder who has the lock id. As several may be doing so together, a change shall take effect only if the record is still as that person last saw it. The entrance's label is not part of this function."
      - step 1: when never_reads
        says:
          - "Source is a battery wall dial: transmitter only, no prior read possible."
          - "Issued by a home-automation macro incapable of retrieving current state."
        stories:
          - "An occupant changes the seconds before the door secures itself again by turning a wall dial, which acts under their login and stores the unit's id. The dial has a transmitter and no receiver, so cannot obtain present settings. Its value shall be accepted as sent."
          - "Auto-secure timer. A householder's automation script supplies the lock id and a new wait, having loaded nothing beforehand; nothing further shall be demanded of it. Where two people set it together, the last prevails. The entrance's label is not part of this function."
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
        stories:
          - "Door history. An occupant supplies a unit's id and an earliest and latest moment, and obtains the comings and goings between them: how the door was worked, and when. People keep using the door during viewing; each entry shall nonetheless be presented exactly once as the occupant scrolls."
          - "A shared house logs thousands of entries and exits, and more arrive while the log is being read. Continuing shall resume precisely after the last row seen. Reader: a householder with the lock id. Columns: keypad, tag, app or thumbturn; time of the event. Restrictable to a from-to period. No count is needed."
      - step 1: when pages
        says:
          - "Presentation: numbered sheets, random access, total row count stated."
          - "Insurers cite page numbers. Any page shall be directly reachable and the total given."
        stories:
          - "Door history. An occupant supplies a unit's id and an earliest and latest moment, and obtains the comings and goings between them: how the door was worked, and when. Insurers cite these by sheet, so any numbered sheet shall be reachable directly, with the overall number of entries stated."
          - "Footer reads '1,912 events, 4 of 39', with a box for going straight to any of the 39. Reader: a householder with the lock id. Content: that door's entries and exits, restrictable to a from-to period. Columns: keypad, tag, app or thumbturn; time of the event. Endless scrolling was rejected in trials."
  - by: resident
    about: lock
    holds: id, passes.guest.id
    steps:
      - create passes; sets guest, start time, end time, host remark
      - by guest; holds passes.id; read passes; shows start time, end time
      - action accept; of passes
    says:
      - "Admission sequence. a) Resident, holding lock id and guest id, issues a pass for that guest: start time, end time, host remark. b) Guest, given pass id only, reads start time and end time. c) Guest accepts the pass."
    stories:
      - "Admission sequence. An occupant, holding a unit's id and a visitor's id, grants that visitor temporary entry, stating when it begins, when it lapses, and a private note for the family. The visitor, given only the id of the grant, reads when it begins and lapses, and takes it up. No key changes hands."
      - "An invitation becomes usable once the person invited, who is sent its id and nothing else, has viewed its from and until times and agreed to it. Origin: a householder who knows the lock id and that person's id creates the pass, naming them, both times, and the host's own comment (e.g. 'feeds cat')."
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
        stories:
          - "An occupant who has the id of a visitor's temporary entry right shall be able to remove it such that no record remains of its having been granted. Basis: data minimisation. The visitor's own account is unaffected."
          - "Retention of cancelled invitations was proposed by the insurer and declined. Accordingly, when a householder is finished with a pass and supplies its id, it is expunged from the service, not merely marked."
      - facts: pass is permanent
        steps: action revoke
        says:
          - "Resident revokes it. Passes are burglary evidence and shall never be erased."
          - "Operation: revoke. Retention of every pass: indefinite, deletion prohibited."
        stories:
          - "Temporary entry rights granted to visitors are evidence in burglary cases; none shall ever be erased, by any party. An occupant who has the id of one shall be able to cancel it, so that it stays on file but opens nothing."
          - "Dog walker dismissed: the householder supplies the id of her pass and withdraws it. It remains stored, as every pass does for all time, this being a condition of the insurer's approval. Her own account is unaffected."
  - by: resident
    about: pass
    steps:
      - list; shows guest.name, lock.door name, end time; sort end time; where status == 'valid'
    says:
      - "Access review. Resident lists passes in status valid, no others. Per row: guest name, lock door name, end time. Sortable by end time. Length unbounded."
      - "Resident shall audit valid passes only; holiday lets accumulate hundreds. Sort key: end time. Output: end time, guest name, door name of the lock."
    stories:
      - "Access review. An occupant sees the visitors' entry rights that have been taken up and not cancelled, excluding any merely offered. Per row: who the visitor is by name, what the entrance is called, and when the right lapses; soonest to lapse first. Holiday lets accumulate hundreds."
      - "'Who can get in?' shall be answered for a householder by a listing, of unlimited length, of only those passes currently standing as valid, ordered by expiry. It gives the expiry, the holder's name and the label of the door. The host's private comments are not displayed here."
  - by: resident
    about: lock
    holds: id
    steps:
      - create schedules; sets title; with slots (weekday, opening hour, closing hour)
    says:
      - "Timed opening. Resident, given lock id, creates a schedule (title) together with its slots (weekday, opening hour, closing hour) in one submission."
      - "A single request from a resident shall define a schedule's title and all its slots, each having weekday, opening hour, closing hour. Known beforehand: lock id."
    stories:
      - "Timed opening. An occupant, given a unit's id, sets up a weekly timetable for it in a single submission: what the timetable is called, and every window in it, each with its day of the week, the hour it unlocks and the hour it secures again."
      - "Example: 'Surgery', Mon 9 to 17, Thu 9 to 12. A householder with the lock id sends such a recurring plan whole, its name together with all its periods (day, from-hour, until-hour); it is never assembled piecemeal. Public holidays are out of scope."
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
        stories:
          - "Travel mode. An occupant views their own key tags, not housemates', six at most: the pet name of each and whether it is switched on. They then switch several off together. Leaving home believing all are off when one is live is a safety defect, so one failure shall leave every tag unchanged."
          - "The on/off setting of a chosen group of fobs shall change as a unit, or the request be rejected with none changed. The householder chooses the group from those they personally carry (issue limit: six), shown by label and present on/off setting. Reporting one lost is a separate procedure."
      - step 2: when one_by_one
        says:
          - "Fobs are independent. Each succeeds or fails alone, with individual result."
          - "One rejection shall not cancel the remainder. Outcome is reported fob by fob."
        stories:
          - "Travel mode. An occupant views their own key tags, not housemates', six at most: the pet name of each and whether it is switched on. They then switch several off. Every tag that goes off is a gain, so one failure shall not hold back the others, and the occupant is told the result for each."
          - "The on/off setting of a chosen group of fobs is changed fob by fob in effect: four may succeed and stand while a fifth is reported as refused. The householder chooses the group from those they personally carry (issue limit: six), shown by label and present on/off setting."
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
        stories:
          - "Stray key tag. Held to an occupant's phone, the tag opens a fixed web link in which the number of its chip is embedded; that number is harmless, and is the only input. Displayed: the tag's pet name, and the name of the housemate it belongs to."
          - "A householder finds a fob in the sofa and wants its label and its owner's name. Known: the chip number only. As that is printed on the casing for all to see, the result shall have an ordinary address containing it, fit for pasting into the family chat. Whether it is switched on is immaterial."
      - facts: fob.chip number is secret
        says:
          - "A chip number suffices to clone the fob. Classification: secret."
          - "Chip numbers are key material; URLs, logs and responses shall not carry them."
        stories:
          - "Stray key tag. The number of its chip is enough to clone it, so such numbers are handled as credentials throughout and shall appear in no link or log. An occupant submits that number, the only input. Displayed: the tag's pet name, and the name of the housemate it belongs to."
          - "A householder finds a fob in the sofa and wants its label and its owner's name. Known: the chip number only. Penetration testers copied a fob from a number left in browser history; all chip numbers are now confidential and kept out of addresses."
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
        stories:
          - "Loss procedure. An occupant, by id, has one of their own key tags barred for good, which is distinct from switching it off. The insurer requires that no tag ever be barred without a stated explanation, e.g. 'left on bus'."
          - "Every blacklisting of a fob shall be accompanied by its grounds, failing which it is refused. Actor: the householder who carries it, supplying its id. Effect: it passes from usable to barred. A replacement is bought in the shop, outside this service."
      - says:
          - "Additional input: none."
          - "Time-critical. No justification is solicited."
        stories:
          - "Loss procedure. An occupant, by id, has one of their own key tags barred for good, which is distinct from switching it off. Seconds matter, so no explanation is requested; the insurer has waived its questionnaire."
          - "Blacklisting a fob takes one press and no grounds. Actor: the householder who carries it, supplying its id and nothing besides. Effect: it passes from usable to barred. A replacement is bought in the shop, outside this service."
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
    stories:
      - "Repair sequence. An occupant, from a unit's id, requests a repair, saying what is wrong. A member of Latchwork's fleet staff, given only the job's id, browses the names of the thousands of contract locksmiths, then assigns one and the day of attendance. That locksmith, given the same id, reads what is wrong and which day to attend."
      - "The locksmith receives a job id only, and from it obtains the reported problem and the appointment day. Beforehand, the manufacturer's engineer, likewise holding just that id, has gone through the long national register of fitters' names and entered the chosen fitter and that day. The job originates with a householder, who gives the lock id and the problem. Pricing is out of scope."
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
        stories:
          - "Arrival check. A visitor keys in the booking code of their entry right, and nothing else, to see where it stands and what the entrance is called. That somebody else's code is real would suggest an empty house; it shall therefore fail exactly as an invented code does."
          - "Trying references in turn shall teach an outsider nothing: one issued to another person and one never issued yield the same result. For their own, an invited person with only the reference is shown whether the pass is offered, valid or revoked, and the door's label. The hours are not on this screen."
      - step 1: when tells_forbidden
        says:
          - "Two failures shall be distinguishable: issued to another person; not issued at all."
          - "A companion's reference shall produce 'not yours', an unassigned one 'unknown'."
        stories:
          - "Arrival check. A visitor keys in the booking code of their entry right, and nothing else, to see where it stands and what the entrance is called. Couples often swap codes by mistake; the visitor shall be told whether a code is somebody else's or does not exist."
          - "Helpline data: callers cannot tell being signed in to the wrong account from a typing error. Hence two distinct failures, 'issued to another person' and 'never issued'. Otherwise, an invited person with only the reference is shown whether the pass is offered, valid or revoked, and the door's label."
  - by: guest
    about: pass
    steps:
      - list; shows lock.door name, start time, end time; filters status
    says:
      - "Key wallet. Guest lists passes held: lock door name, start time, end time. Filter: status. Professional cleaners hold several hundred."
      - "Guest shall view their passes, quantity unlimited, selectable by status. Fields: start time, end time, lock door name."
    stories:
      - "Key wallet. A visitor sees the entry rights granted to them, several hundred in the case of a professional cleaner: what each entrance is called, when the right begins and when it lapses. The view can be narrowed to those offered, taken up or cancelled."
      - "A district nurse with an account but no home on the system is invited through a great many doors. She shall be able to go through her passes by where they stand, one state at a time, seeing the door's label and the from and until times. Maps were considered and left out."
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
        stories:
          - "Each time someone goes through, the unit on the door logs the event against itself: how the door was worked, and when. The uplink is lossy, and the unit sends again whatever goes unconfirmed. One person going through shall yield one entry."
          - "Field report: a single homecoming appeared four times in the log, acknowledgements having been lost and the report repeated. Not permitted. Function: the lock hardware, as itself, records a new entry or exit, giving keypad, tag, app or thumbturn, and the moment it happened. Who it was is not captured."
      - step 1: when no_retry_key
        says:
          - "Duplicates are tolerated. The microcontroller has no counter or random source; no per-message token shall be demanded."
          - "Message layout is frozen in ROM, with no room for a deduplication value. Repeats are benign."
        stories:
          - "Each time someone goes through, the unit on the door logs the event against itself: how the door was worked, and when. Its microcontroller has no counter or random source with which to label a message, and none shall be expected. An occasional doubled entry is tolerated."
          - "The lock hardware, as itself, records a new entry or exit, giving keypad, tag, app or thumbturn, and the moment it happened. The radio frame has room for those two values only; a proposal to require a per-message token was withdrawn for that reason, repeats being harmless."
  - by: device
    about: command
    steps:
      - watch; for new
      - read; shows direction
    says:
      - "Device shall detect each new command addressed to it and read the direction."
    sides:
      - step 1: when push
        says:
          - "Mains-powered variant exposes a callable address. The cloud shall initiate contact; latency budget 1 s."
          - "Hardware registers a receiving URL and is notified there without delay."
        stories:
          - "The mains-powered unit on the door registers an address at which it can be called. The cloud shall call it within one second of any new instruction being issued to it. The unit then fetches that instruction to learn whether to open or shut."
          - "Having the lock hardware ask repeatedly for work was measured and found too slow for someone waiting in the rain. Instead the service makes contact, unprompted, about each new command, and the hardware retrieves which way to drive the bolt."
      - step 1: when poll
        says:
          - "Receiver is off between wake-ups; inbound connections are impossible. On waking it queries for changes after its last sync."
          - "Device is behind carrier NAT, unreachable. It shall fetch the delta at intervals."
        stories:
          - "The battery-powered unit on the door keeps its receiver off and cannot be called. On each waking it asks the cloud which instructions have been issued to it since it last asked. It then fetches each to learn whether to open or shut."
          - "Domestic routers admit no inbound connection, so the service never makes contact. The lock hardware enquires every ten seconds for commands newer than its previous sync, and retrieves for each which way to drive the bolt."
  - by: device
    about: lock
    steps:
      - update; sets battery level; when never_reads
    says:
      - "Heartbeat. Device writes battery level to its own lock record. Power budget forbids any preceding read."
      - "Daily, the device shall report its own lock's battery level in one transmission, having fetched nothing."
    stories:
      - "Heartbeat. Once a day the unit on the door writes its remaining charge to its own record. The power budget covers one transmission; it cannot afford to fetch anything beforehand. Signal strength was reported by earlier models and is no longer."
      - "The lock hardware wakes, reports how much is left in its cells, and sleeps, without at any point having retrieved its own record. The service shall store the figure on that basis alone."
  - by: device
    about: alarm
    steps:
      - create; sets cause
      - by monitor; holds id; read; shows cause, lock.door name
      - action acknowledge
      - by resident; holds id; action clear
    says:
      - "Intrusion sequence, monitored premises. a) Device raises an alarm with a cause. b) Monitor, given alarm id only, reads cause and lock door name, then acknowledges. c) Resident, given alarm id only, clears it."
    stories:
      - "Intrusion sequence. The unit on the door raises an alert, stating what set it off. The outside response centre, given only the alert's id, reads what set it off and what the entrance is called, then confirms it has been seen. An occupant, also given only that id, finally stands it down."
      - "A householder, holding just an alarm's id, gives the all-clear, but only after the receiving centre's operator has marked it as noted. The operator, from the same id alone, first views the trigger (tamper, forced or ajar) and the door's label. The lock hardware created it, supplying the trigger. Police attendance is arranged by telephone."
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
        stories:
          - "Control-room queue. The outside response centre sees only alerts nobody has yet picked up, narrowable by what set them off, each giving that and where the home is. In a storm thousands join and leave while an operator works down; none shall be skipped or shown again. Opening one yields the raw sensor recording."
          - "As colleagues deal with rows above, an operator's place in the queue shall not slip. The receiving centre's queue: alarms still at raised and no others, with trigger (also a filter) and the postal address of the premises. The captured waveform is fetched for a selected alarm. Nobody needs the queue's length."
      - step 1: when pages
        says:
          - "Desks are allotted page numbers and open them directly. Queue size shall be reported."
          - "Wallboard requires the total; staff require access to page N without visiting earlier ones."
        stories:
          - "Control-room queue. The outside response centre sees only alerts nobody has yet picked up, narrowable by what set them off, each giving that and where the home is. In a storm the supervisor reads off how many thousand there are and sends desk 5 straight to the fifth screenful. Opening one yields the raw sensor recording."
          - "Work is shared out by numbered sheet, each operator going directly to theirs, with the overall total on display. The receiving centre's queue: alarms still at raised and no others, with trigger (also a filter) and the postal address of the premises. The captured waveform is fetched for a selected alarm."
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
        stories:
          - "Occupancy check. The outside response centre, from a home's id, obtains who lives there, twelve people at most: the name of each and a number to ring them on. Its response-time standard leaves room for exactly one request."
          - "With a break-in under way, an operator at the receiving centre cannot look people up one after another. A single fetch on the household id shall bring every occupant (never above a dozen) by name, with their phone. Pets are not recorded."
      - facts: monitor never reads resident.mobile
        says:
          - "Resident mobile shall not be disclosed to a monitor by any route."
          - "Contract excludes telephone data: monitors are denied every resident's mobile."
        stories:
          - "Occupancy check. The outside response centre, from a home's id, obtains the names of those who live there, twelve people at most. It speaks to them through the door intercom: an occupant's phone number shall not reach the centre by any route."
          - "Following a marketing abuse, receiving centres are barred from occupants' phones throughout the service. An operator there, holding the household id, still gets everyone living at it (never above a dozen) by name, to check against whoever answers. Pets are not recorded."
  - by: installer
    about: lock
    holds: serial
    steps:
      - update; sets wiring notes
      - action commission; when tells_conflict
    says:
      - "Fitting. Installer scans the serial, sole identifier available; records the lock's wiring notes; commissions it. On commissioning, 'lock unknown' and 'lock not in boxed state' shall be separate errors."
    stories:
      - "Fitting. The locksmith scans the number stamped on the unit, the only identifier available, writes up how it has been cabled, then puts it into service. If that last step fails, 'no such unit' and 'no longer new in its box' shall be separate errors."
      - "A fitter who cannot bring a lock live needs to know whether its serial is unrecognised or it has been brought live already; the remedies differ. The fitter has the serial and nothing else, and before going live saves a description of the electrical connections. Naming the door is left to the family."
  - by: installer
    about: work order
    steps:
      - list; shows fault, visit date, lock.household.street address; sort visit date ascending; where status == 'pending'
      - update; sets findings
    says:
      - "Route sheet. Installer lists pending work orders only, count unbounded, sorted by visit date: fault, visit date, street address of the lock's household. Enters findings on one."
    stories:
      - "Route sheet. The locksmith sees only those of their jobs not yet finished, which may run to hundreds, in order of the day of attendance: that day, what is wrong, and where the home is. On one of them the locksmith then writes up what was discovered."
      - "After examining a door, the fitter records the diagnosis on the job. The job is picked from the fitter's open call-outs, completed ones excluded, no limit on number, earliest appointment first, each showing the reported problem, the appointment day and the postal address of the premises. Parts are ordered elsewhere."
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
        stories:
          - "End of visit. The locksmith, holding the repair job's id, signs it off as finished. This is a controlled step: it is possible only while the job is still outstanding, and cannot be reversed."
          - "Completing a call-out releases the fitter's payment, so it shall happen once, as a distinct act, and be refused for one already completed. The fitter supplies the work order's id only. No customer signature is collected."
      - facts: work order.status is a free label
        steps: update; sets status
        says:
          - "Installer assigns a status. Informational field; all changes permitted."
          - "Status is written directly. No state machine governs it."
        stories:
          - "End of visit. The locksmith, holding the repair job's id, sets its marker to finished, or back to outstanding if a screw turns up in a pocket. The marker is purely informational; any value may be set at any time."
          - "Payment is no longer tied to a call-out's status, which is now a plain tag without rules or consequences. The fitter supplies the work order's id and whichever value they see fit. No customer signature is collected."
  - by: engineer
    about: firmware
    steps:
      - create; sets build name
      - update; sets image
      - action release
      - by device; holds build name; read; shows checksum, image
    says:
      - "Rollout sequence. a) Engineer registers firmware under a build name. b) Engineer uploads its image. c) Engineer releases it. d) Device, knowing the build name only, retrieves checksum and image."
    stories:
      - "Rollout sequence. A member of Latchwork's fleet staff registers a new version of the on-board software under its build label, uploads the binary as a second step, then makes it generally available. A unit on a door, knowing that label only, retrieves the binary and the hash for verifying it."
      - "The lock hardware is told a build name and nothing more, and downloads the integrity digest and the file to flash. For this to succeed, the manufacturer's engineer must first have created the firmware entry with that name, next attached the file, and lastly taken it out of testing and into the field. Staged percentages are not supported."
  - by: engineer
    about: firmware
    holds: build name
    steps:
      - list locks; shows serial, battery level; sort battery level
      - action recall
    says:
      - "Field defect. From a build name alone, engineer lists locks running that firmware (order of 100,000): serial, battery level; sorted by battery level. Engineer then recalls the firmware, reason supplied."
    stories:
      - "Field defect. From a build label alone, a member of Latchwork's fleet staff goes through the units running that software version, around 100,000, flattest first: the number stamped on each and its remaining charge. They then pull the version from the field, stating why."
      - "Where a firmware is suspected of draining cells, the manufacturer's engineer withdraws it, with grounds. Beforehand, knowing just its build name, the engineer examines the very large population of locks that have it installed, by serial and power left, ordered on power left. Owners are written to by another department."
