version: 3
world: on_call_paging
revision: 1
split: train
brief:
  - "Klaxon pages whoever is on call. These action items come out of a year of blameless post-mortems, ours and our customers'."
  - "We are rebuilding Klaxon, our multi-tenant paging service. Scope is the open follow-ups from the incident reviews, collected here."
model:
  team:
    fields:
      name: required
  responder:
    fields:
      team: link, required
      name: required
      pager number: label reachability
      quiet hours: string
  service:
    fields:
      team: link, required
      name: required
      slug: unique, server
      runbook: bulky
      public: boolean
      health: green|amber|red
  monitor:
    fields:
      service: link, required
      name: required
      threshold: number
  alert:
    fields:
      monitor: link, required
      summary: required
      raw payload: object, bulky
      fired time: datetime, server
    transitions:
      suppress: firing -> suppressed
  incident:
    permanent: true
    fields:
      service: link, required
      title: required
      severity: sev1|sev2|sev3, required
      incident number: unique, server
      ack token: unique, server, secret
      assignee: link to responder
      revenue impact: money, label financial
      started time: datetime, server
    transitions:
      acknowledge: triggered -> acknowledged
      resolve: acknowledged -> resolved
  timeline note:
    fields:
      incident: link, required
      text: required
      graph: binary, bulky
    transitions:
      strike: standing -> struck, hides it
  shift:
    fields:
      responder: link, required
      start time: datetime, required
      end time: datetime, required
    transitions:
      confirm: pencilled -> confirmed
  escalation policy:
    fields:
      team: link, required
      name: required
  rung:
    fields:
      escalation policy: link, required
      delay minutes: integer, required
      channel: sms|voice|siren, required
  bulletin:
    fields:
      service: link, required
      headline: required
    transitions:
      publish: draft -> published
  fatigue report:
    fields:
      team: link, required
      quarter: required
      night wakeups: integer, server
  bridge:
    fields:
      dial code: unique, server
      topic: required
      host name: string
  remediation:
    fields:
      description: required
    transitions:
      verify: claimed -> verified
roles:
  responder:
    rules:
      reads incident if service.team_id == me.team_id; reads timeline note via incident: "Contain responders to incidents on their team's services, and to the timeline notes of those."
      writes service if team_id == me.team_id: "Any service can be looked at; restrict changing one to its own team."
      writes shift if responder_id == me: "Limit changes to a shift to the responder who works it."
      never reads financial: "Strip financial fields from all responder views."
      never writes bulletin.publish: "Remove their ability to publish a bulletin."
  lead:
    record: responder
    says: "Manages one team's rota."
    rules:
      reads escalation policy, fatigue report if team_id == me.team_id; reads rung via escalation policy: "Fence a lead in to their team's fatigue reports and escalation policies, rungs included."
      reads shift if responder.team_id == me.team_id: "Show a lead a shift only when its responder is on their team."
      writes responder if team_id == me.team_id: "Stop a lead from editing a responder outside their team."
  probe:
    record: monitor
    says: "The agent process behind one monitor."
    rules:
      reads alert if monitor_id == me; reads monitor if id == me: "Scope a probe to its own monitor and that monitor's alerts."
      writes service if id == me.service_id: "Permit it to change no service but the one that its monitor watches."
  commander:
    says: "Coordinates major outages across every team."
  executive:
    rules:
      never reads reachability: "Keep reachability fields from executives (see: the VP who phoned the on-call)."
  outsider:
    anonymous: true
    rules:
      reads service if public == true: "Expose a service only when it is flagged public."
      reads bulletin if status == 'published' and service.public == true: "Expose a bulletin only when it is published and its service is public."
      never reads service.runbook, incident, alert, responder: "Never leak a runbook, incident, alert or responder."
journeys:
  - by: probe
    about: alert
    steps:
      - create; sets summary, raw payload
    says:
      - "P0: let a probe raise a new alert carrying a summary and raw payload."
    sides:
      - step 1: when retried
        says:
          - "Root cause of the 4 March storm: each resend after a timeout woke someone. Make resends collapse into the first."
          - "Done when a flapping link can replay the same submission forty times and yield one alert."
        stories:
          - "P0: on 4 March one full disk woke Priya eleven times, because the agent watching it never got our reply and kept sending the same alarm. That should have been one alarm. The agent behind a check raises each new one with a one-line description and the unprocessed data it captured."
          - "What went wrong: our checking agents resend after any timeout, even when the first attempt landed, and we stored every copy. Action: when a probe reports that something has tripped, giving the gist and the full original blob, recognise a resend as the report we already have. We stamp the time ourselves."
      - step 1: when no_retry_key
        says:
          - "We lost real alarms by insisting on a per-send token that legacy probes can't produce. Drop that; duplicates are benign."
          - "Grouping absorbs repeats downstream. Require nothing extra to recognise them, as the shell scripts have nothing to give."
        stories:
          - "P0: on 4 March a full disk woke nobody, because the old agent watching it can't put a unique stamp on each send and we turned it away for that. Never insist on one; hearing an alarm again is harmless. The agent behind a check raises each new one with a one-line description and the unprocessed data it captured."
          - "What went wrong: we made a per-attempt token compulsory, and the checking agents burned into switch firmware went silent. Action: when a probe reports that something has tripped, giving the gist and the full original blob, take it with nothing more, repeats and all. We stamp the time ourselves."
  - by: probe
    about: service
    holds: id
    steps:
      - update; sets health
    says:
      - "P2: the dashboard stayed green throughout. Have a probe, configured with the id of the service it watches, set that service's health."
    sides:
      - step 1: when contended
        says:
          - "Contributing factor: two replicas raced and the older value won. Reject a write based on a superseded reading."
          - "Active and standby both report it; whichever hasn't seen the other's change must fail."
        stories:
          - "P2: checkout showed green while down. One copy of the watching agent had set red, then a lagging copy, going on what it had seen a minute earlier, put green back. The laggard should have been refused. The agent has the id of the system it watches and sets its traffic-light colour."
          - "Action: the process behind a monitor marks the service it watches, by id, as green, amber or red. We run these in pairs, so accept the change only if the service is still as that process last saw it. Thresholds were fine in this outage and aren't part of the item."
      - step 1: when never_reads
        says:
          - "Constraint found in review: it sits behind a data diode and can't look anything up beforehand."
          - "The firmware has a send routine and no fetch routine. Design around that."
        stories:
          - "P2: checkout showed green while down. The watching agent knew better, but it lives in the card-data zone, where traffic goes out and nothing can be fetched, and we expected it to look before writing. With only the id of the system it watches, the agent must be able to set its traffic-light colour."
          - "Action: the process behind a monitor marks the service it watches, by id, as green, amber or red. It's forty lines of send-only code and will stay so; the review considered races between copies and accepts that the last to arrive wins. Thresholds were fine in this outage and aren't part of the item."
  - by: responder
    about: incident
    steps:
      - watch; for new
      - read; shows title, severity
      - action acknowledge
    says:
      - "P0: ensure the responder's desk client learns of each new incident, loads its title and severity, and can acknowledge it."
    sides:
      - step 1: when push
        says:
          - "Detection lagged four minutes. Deliver to the listener it registers, immediately."
          - "Its relay accepts inbound calls, so notify that within a second instead of waiting to be asked."
        stories:
          - "P0: the on-call engineer's desktop app checked in every five minutes, and the outage was four minutes old before it showed. The app can give us an address; call that as soon as an outage is opened. It then loads what the outage is called and how bad it is, and the engineer signals 'I'm on it'."
          - "From the on-call's account: 'I want my console told, not asking. It's always up and reachable, so have Klaxon contact it the second there's a new incident. Then it pulls the title and the sev level, and I take the page so it stops ringing.' Flashing the office lights was suggested and dropped."
      - step 1: when poll
        says:
          - "The corporate firewall ate every call we made to it. Have it ask for changes since its previous check."
          - "Assume zero inbound connectivity on the ops VLAN; the client must come and collect what's new."
        stories:
          - "P0: the on-call engineer's desktop app was on home wifi, so our calls to it went nowhere. It has to do the asking, every few seconds, for outages opened or changed since it last asked. It then loads what the outage is called and how bad it is, and the engineer signals 'I'm on it'."
          - "From the on-call's account: 'Nothing outside can reach my console, so let it check in with Klaxon and pick up whatever incidents are new since its last visit. Then it pulls the title and the sev level, and I take the page so it stops ringing.' Flashing the office lights was suggested and dropped."
  - by: responder
    about: incident
    holds: ack token
    steps:
      - action acknowledge; when tells_conflict
    says:
      - "P1: allow a responder with only the ack token from a text to acknowledge the incident. Report a bad token separately from one that somebody already took; confusing them cost 11 minutes."
    stories:
      - "P1: Marco, on call, had nothing but the token in the text message, and used it to say he was on the outage. He got 'not found' and spent 11 minutes retyping; in fact Lena had got there first. Keep that way of taking a page, and make 'someone already has this' a different error from 'no such token'."
      - "Action: an engineer woken by SMS takes up the incident, so that it stops being merely triggered, using the ack token alone. If that fails they need to know whether to go back to sleep, as it's been taken, or to check their typing, as the token matches nothing. Closing it out is another item."
  - by: responder
    about: incident
    holds: incident number
    steps:
      - read; shows title, status
    says:
      - "P2: give a responder who has heard just an incident number its title and status."
    sides:
      - step 1: when tells_forbidden
        says:
          - "On 9 June 'not found' convinced someone the outage was over. Say so when it exists but belongs to another team."
          - "Split the error in two: no access, versus no such number."
        stories:
          - "P2: an on-call engineer overheard an outage's number, looked it up, was told there was none and went to bed. It was live, and another team's. Those two answers must differ. For their own team's, that number alone should give what the outage is called and where it stands."
          - "Action: someone on the pager rota types in an incident number, all they have, and gets its title and how far along it is. Security has no objection to people knowing that a number is in use, so tell 'real, but not yours to see' apart from 'never issued'. Severity isn't needed in this look-up."
      - step 1: when conceals
        says:
          - "Tenants enumerated each other's outages. Make a foreign number indistinguishable from an unused one."
          - "Security finding: the refusal itself confirmed that a breach case existed. Close that oracle."
        stories:
          - "P2: an on-call engineer at one customer counted upward through outage numbers and worked out from our errors how often a competitor goes down. Another team's number must get the same answer as one never issued. For their own team's, that number alone should give what the outage is called and where it stands."
          - "Action: someone on the pager rota types in an incident number, all they have, and gets its title and how far along it is. A friendlier 'real, but not yours to see' message was proposed; security vetoed it, as even that much is a leak. Severity isn't needed in this look-up."
  - by: responder
    about: incident
    holds: id
    steps:
      - list timeline notes; shows text
    says:
      - "P1: from an incident's id alone, let a late-joining responder catch up on the text of its timeline notes."
    sides:
      - step 1: when feed
        says:
          - "Notes were arriving every few seconds, rows shifted under the reader, and the rollback warning got skipped. Prevent that."
          - "Loading more must hold its place while twenty people keep typing."
        stories:
          - "P1: Sam, on call, joined an hour in and read through the outage's running log while twelve people were adding to it. Entries slid between screenfuls and he never saw 'do NOT restart the primary'. From the outage's id, an engineer must get the words of every entry, once each, however fast more arrive."
          - "Action: whoever is paged in late has only the incident's id and needs what was written in its timeline, often hundreds of entries and growing as they read. Each further batch should begin exactly where the last one ended. Attached charts can stay out of this view."
      - step 1: when pages
        says:
          - "Reviews cite 'page 6 of 19', so support going directly there and show the total."
          - "Reviewers split the reading by page number; give them that, plus an overall count."
        stories:
          - "P1: in the review, Sam, the on-call, said 'it's on the sixth screen of nineteen' and everyone else had to scroll from the top to find it. From the outage's id, an engineer must get the words of the entries in its running log, go straight to any screenful, and see how many there are overall."
          - "Action: whoever is paged in late has only the incident's id and needs what was written in its timeline, often hundreds of entries. They asked for numbered buttons, first to last, with a count of entries, so they can size it up and jump about. Attached charts can stay out of this view."
  - by: responder
    about: incident
    holds: id
    steps:
      - create timeline notes; sets text
      - update timeline notes; sets graph
    says:
      - "P3: evidence was lost in chat. Starting from the incident's id, a responder should add a timeline note with text, then upload a graph onto that note."
    stories:
      - "P3: the latency chart that explained everything was in a chat thread that expired. An on-call engineer with the outage's id should write a new entry in its running log, words first, and afterwards attach the chart image to that same entry."
      - "From the on-call's account: 'I upload the plot once it's rendered, onto the timeline entry I've already made. The entry itself I add straight away, just a sentence, against the incident's id.' Support both steps. We used to paste links to dashboards, which rot."
  - by: responder
    about: timeline note
    holds: id
    says:
      - "P1: a responder pasted the wrong thing into a timeline note, whose id they have."
    sides:
      - steps: delete
        says:
          - "It was a root password. Provide a true delete."
          - "It held customer data, so purge the note from storage entirely."
        stories:
          - "P1: an on-call engineer pasted a customer's card number into an outage's running log. Crossing it out left it in our database, which is itself a breach. Given that entry's id, the engineer must be able to make it cease to exist."
          - "Action: someone on the pager rota, holding the id of a timeline entry made by mistake, gets rid of it, with nothing kept behind. Legal reviewed this and prefers a gap in the record to holding on to leaked credentials."
      - facts: timeline note is permanent
        steps: action strike
        says:
          - "Let them strike it. Auditors require that no note ever be destroyed."
          - "Provide strike-through only: notes are evidence and are all retained indefinitely."
        stories:
          - "P1: an on-call engineer put a wrong diagnosis in an outage's running log and others acted on it. Given that entry's id, the engineer must be able to cross it out. The regulator requires every log entry to be kept for good, so none is ever removed, by anyone."
          - "Action: someone on the pager rota, holding the id of a timeline entry made by mistake, marks it as no longer standing. Outright removal was requested and refused: reviews depend on what people believed at the time, so timeline entries are never erased."
  - by: responder
    about: incident
    holds: id
    steps:
      - action resolve
    says:
      - "P2: let a responder resolve an incident given its id."
    sides:
      - facts: incident.resolve needs a reason
        says:
          - "Three recurrences had no recorded cause. Make a reason mandatory for everyone who resolves."
          - "Block any resolution that arrives without its reason."
        stories:
          - "P2: the same outage came back three times, and each earlier one had been closed with no word on why it was thought fixed. Nobody, in any role, may close one again without saying why. The on-call engineer closes it by its id."
          - "Action: when the fire is out, whoever was paged takes the incident's id and marks it as over. An explanation must go with that, always and whoever does it, or it doesn't go through. The full write-up still happens in the wiki."
      - says:
          - "The 3 a.m. questionnaire left things open for days; ask for nothing."
          - "Explanations belong in the review, so capture none here."
        stories:
          - "P2: fixed outages sat open for days, because closing one meant explaining why and nobody wanted to at 3 a.m. Remove the question. The on-call engineer closes it by its id, and that's all there is to it."
          - "Action: when the fire is out, whoever was paged takes the incident's id and marks it as over, with one tap. A compulsory explanation was proposed and turned down, since the write-up happens in the wiki anyway."
  - by: responder
    about: service
    holds: id
    steps:
      - read; shows runbook
      - update; sets runbook
    says:
      - "P2: the instructions named a decommissioned host. With a service's id, a responder on its team must be able to read the runbook and rewrite it."
    stories:
      - "P2: the recovery instructions for billing told Ana to log in to a machine scrapped last year. An on-call engineer with the id of one of their team's systems must be able to bring up its what-to-do-when-it-breaks document and then save a corrected one."
      - "From the on-call's account: 'I knew the playbook was wrong and couldn't fix it. Let me open it, from the id of a service my team owns, and replace the text.' Accepted. Renaming things came up too, but is not part of this item."
  - by: lead
    about: responder
    holds: id
    steps:
      - update; sets pager number, quiet hours
    says:
      - "P1: we rang a dead SIM for an hour. Let a lead with the id of one of their responders correct that person's pager number and quiet hours."
    stories:
      - "P1: for an hour we rang a phone that Jun had handed back in May. Whoever manages the rota, with the id of one of their own engineers, must be able to change the number we ring for that person and the times they're not to be disturbed."
      - "From the team manager's account: 'I run the rota and I knew both things were out of date, her on-call phone and her do-not-disturb window, but she was on a plane.' Let the manager fix both on a team member's record, by id. Her name was spelt right, at least."
  - by: responder
    about: alert
    steps:
      - list; shows summary, monitor.name; filters fired time range
    says:
      - "P2: for correlation, list alerts to a responder between two fired time bounds, with summary and the monitor's name. Expect thousands."
    sides:
      - facts: responder reads alert if monitor.service.team_id == me.team_id
        says:
          - "Summaries leaked hostnames across tenants: everywhere, confine responders to alerts whose monitor watches a service of their team."
          - "Enforce globally that a responder sees an alert only if its monitor's service belongs to their team."
        stories:
          - "P2: an on-call engineer needs every alarm that went off between two moments, often thousands, with its one-line description and the name of the check that raised it. One customer read another's hostnames this way, so wherever alarms appear, an engineer may see only those from checks watching their own team's systems."
          - "Action: since the leak, people on the pager rota are never shown an alert unless the monitor behind it watches a service belonging to their team. Within that, let them give a from and a to for when things went off, and work through the flood, seeing the gist and what the monitor is called. Payloads stay out of these rows."
      - says:
          - "The cause was upstream and invisible to us, so include every team's."
          - "Silos prolonged this one. Do not scope it by ownership."
        stories:
          - "P2: an on-call engineer needs every alarm that went off between two moments, often thousands, with its one-line description and the name of the check that raised it. The database team's alarms would have explained our outage in a minute, so it doesn't matter whose systems the checks are watching."
          - "Action: limiting people on the pager rota to their own team's alerts was discussed and rejected, as causes cross teams. Let them give a from and a to for when things went off, and work through the flood, seeing the gist and what the monitor is called. Payloads stay out of these rows."
  - by: commander
    about: alert
    steps:
      - list; shows summary; where status == 'firing'
      - action suppress
    says:
      - "P1: show the commander only the firing alerts (there were 9,000), each by summary, and let them suppress a selection."
    sides:
      - step 2: when all_or_nothing
        says:
          - "A half-applied silence misled everyone. Apply the full selection or leave it untouched."
          - "Partial success is the failure mode we're removing: one bad member aborts the lot."
        stories:
          - "P1: the person coordinating the major outage silenced 300 alarms, 40 kept ringing, and the room took those for a new failure. If any of a selection can't be silenced, silence none. They choose from a list of only the alarms still going off, thousands of them, each with its one-line description."
          - "Action: give the commander the gist of each alert that's currently sounding, leaving out those already hushed; there were 9,000. They tick a batch and hush it as one operation, which either takes in full or changes nothing, with no itemised result to puzzle over."
      - step 2: when one_by_one
        says:
          - "One stale entry aborted all 300 last time. Carry on past failures and name them."
          - "Best effort is right here, with a verdict per alert."
        stories:
          - "P1: the person coordinating the major outage tried to silence 300 alarms, one was silent already, and so all 300 kept ringing. Silence what can be silenced and say which couldn't. They choose from a list of only the alarms still going off, thousands of them, each with its one-line description."
          - "Action: give the commander the gist of each alert that's currently sounding, leaving out those already hushed; there were 9,000. They tick a batch and hush them, each succeeding or failing on its own, with an itemised result to check."
  - by: commander
    about: incident
    holds: service.id
    steps:
      - create; sets service, title, severity
      - list assignee; shows name; search
      - update; sets assignee
      - by executive; holds id; read; shows title, revenue impact
    says:
      - "P0: nobody owned the outage. Holding a service's id, a commander declares a new incident on it with title and severity, searches all responders by keyword (name shown) and makes one the assignee. An executive, mailed the incident's id, reads its title and revenue impact."
    stories:
      - "P0: for an hour everyone thought someone else had it. Whoever coordinates major outages, with the id of the broken system, opens an outage on it, saying what to call it and how bad it is; types a few letters to find an engineer among our thousands, by name; and puts that engineer in charge of it. A company officer, mailed only the outage's id, sees what it's called and the money lost."
      - "The CFO wants, from an incident's id alone, its title and what it's costing us in sales. Upstream of that, the commander declares it against a service whose id they hold, with title and sev level, then runs a free-text search over the very long roll of on-call people, names showing, and hands it to one of them. Auto-assignment was considered and shelved."
  - by: executive
    about: incident
    steps:
      - list; shows title, revenue impact; filters severity; sort started time
    says:
      - "P3: replace the spreadsheet. An executive needs the incident history, narrowed by severity and ordered by started time, with title and revenue impact."
    stories:
      - "P3: before each board meeting a VP rebuilds years of outages in a spreadsheet. Senior management should get that history from us, arranged by when each began and limited if they like to sev1, sev2 or sev3, showing what each was called and the money lost."
      - "From the CFO: 'Show me just the worst grade of incident, or whichever grade I pick, in the order they kicked off. I know there are thousands. I want the title and what it cost us in sales.' Accepted for executives. Who was on call doesn't belong on this screen."
  - by: commander
    about: incident
    holds: id
    steps:
      - read; shows title, assignee.name
    says:
      - "P1: from just an incident's id, tell the commander its title and the assignee's name."
    sides:
      - step 1: shows assignee.pager number; when one_trip
        says:
          - "Include the assignee's pager number in that same response; the follow-up request is what timed out."
          - "On degraded links we get one round trip, so the assignee's pager number must ride along."
        stories:
          - "P1: the person coordinating the outage was on a train. One request got through and the next, for the phone details, didn't. From the outage's id, a single answer must hold what it's called, the name of the engineer in charge of it and the number to ring them on."
          - "Action: the commander's chat command gets exactly one call to us before it must print. It has an incident's id and prints the title, who it has been handed to, by name, and that person's on-call phone. Their do-not-disturb window isn't printed."
      - facts: commander never reads responder.pager number
        says:
          - "Direct calls bypassed escalation. Withhold every responder's pager number from commanders, permanently."
          - "Per the works council, commanders lose all sight of a responder's pager number."
        stories:
          - "P1: the person coordinating the outage kept phoning the engineer who was trying to fix it. Coordinators are never again to see the number we ring for any engineer, anywhere. From the outage's id they get what it's called and the name of the engineer in charge of it."
          - "Action: the commander's chat command has an incident's id and prints the title and who it has been handed to, by name. It used to print that person's on-call phone too; the review ruled that everyone's is off limits to commanders, in this and every other place."
  - by: responder
    about: shift
    steps:
      - create; sets start time, end time
      - by lead; holds id; read; shows start time, end time, responder.name
      - action confirm
    says:
      - "P1: cover was agreed verbally and forgotten. A responder pencils in a new shift for themselves with start time and end time; their lead, pinged with its id, checks both and the responder's name, then confirms it."
    stories:
      - "P1: 'I'll take Saturday' was said in a corridor, and Saturday had no one. An engineer should put themselves down for a new stint on call, with when it begins and finishes. Whoever manages their rota gets only its id, sees those times and the engineer's name, and makes it definite."
      - "From the rota manager's account: 'Send me the id of a pencilled-in turn of duty. I'll look at who it is, by name, and from when until when, and then lock it in.' The on-call person enters that turn first, for themselves, giving both times. The whiteboard has been retired."
  - by: lead
    about: shift
    steps:
      - list; shows start time, responder.name; filters start time range; sort start time ascending
    says:
      - "P2: the Boxing Day gap went unseen. List the team's shifts (hundreds) for a lead within a start time range, earliest start time first, showing it and the responder's name."
    stories:
      - "P2: nobody noticed that no one began duty on Boxing Day. Whoever manages a rota needs their team's stints on call that begin between two dates, which can be hundreds, in order of when they begin, each with that moment and the name of the engineer."
      - "From the rota manager's account: 'I pick a window, say December, and want each of my people's turns of duty that starts inside it, soonest first. Just who, by name, and when it starts. It's a long list.' Accepted. Finishing times were in the mock-up and were cut as clutter."
  - by: lead
    about: escalation policy
    steps:
      - create; sets name; with rungs (delay minutes, channel)
    says:
      - "P0: an empty policy paged no one. A lead must create their team's escalation policy, with its name and all rungs (delay minutes, channel), in a single save."
    stories:
      - "P0: a team's who-gets-woken-next plan was saved with no steps in it, and woke no one. Whoever manages the rota must create the team's plan in one save: what it's called and every step, each with how long to wait and whether to text, ring or sound the siren."
      - "Action: the old wizard made the escalation ladder first and its steps afterwards, and a browser crash left one bare. A team's rota manager now submits a new ladder whole, its name together with each step's wait in minutes and means of contact."
  - by: lead
    about: fatigue report
    steps:
      - create; sets quarter; shows night wakeups
    says:
      - "P3: exhaustion was a factor. Let a lead generate a new fatigue report on their team for a quarter and see its night wakeups."
    sides:
      - step 1: when later
        then: read; shows night wakeups
        says:
          - "The scan runs twenty minutes and once took the database down by holding connections. Take the order; they'll return for the figure."
          - "Cold storage has to thaw first, so the number is picked up afterwards."
        stories:
          - "P3: the engineer who ran the wrong command had been up five nights running. Whoever manages the rota orders a new tiredness analysis of their team for a given three months, to see how often people were woken in the night. It trawls the whole paging archive over half an hour, so they come back to it for the count."
          - "Action: the gateway cuts requests off at thirty seconds and a fatigue report needs twenty minutes. Let the team's rota manager start one for a chosen quarter, get on with their day, and open it again when the number of times sleep was broken is ready."
      - step 1: when at_once
        says:
          - "Counters are precomputed; hand the number back directly."
          - "The chat bot gets one response and never follows up, so put it in there."
        stories:
          - "P3: the engineer who ran the wrong command had been up five nights running. Whoever manages the rota orders a new tiredness analysis of their team for a given three months, to see how often people were woken in the night. We keep running totals, and they want it mid-conversation, so the count comes back with the order."
          - "Action: the old fatigue report needed twenty minutes; the new one is a single look-up. Let the team's rota manager make one for a chosen quarter and find the number of times sleep was broken in the response itself, with nothing to come back for."
  - by: responder
    about: bulletin
    holds: service.id
    steps:
      - create; sets service, headline
      - by commander; holds id; action publish
      - by outsider; holds id; read; shows headline
    says:
      - "P1: customers heard it on social media first. Given a service's id (any team's, since whoever notices should speak up), a responder drafts a bulletin for it with a headline. The commander, handed the bulletin's id, publishes it, and an outsider with that id reads the headline."
    stories:
      - "P1: our customers read about the outage on social media. Any on-call engineer with the id of the affected system, whichever team's it is, drafts a public notice for it with a one-line heading. The person coordinating major outages gets the notice's id and puts it live. A member of the public with that id then reads the heading."
      - "A customer who isn't signed in, and has a status announcement's id, should see its top line. Before that, the commander, given only the id, releases it to the world; and before that, whoever on the pager rota noticed the trouble writes it, top line plus the service concerned, whose id they hold and which needn't be their team's. Legal sign-off was proposed and dropped."
  - by: outsider
    about: service
    holds: slug
    steps:
      - read; shows name, health; when bookmark
    says:
      - "P2: give each service a stable link built on its slug, so an outsider with only that sees name and health."
    stories:
      - "P2: customers had saved our status links, and a redesign broke them mid-outage. Each system needs a lasting address made from its slug, so that a member of the public with only that sees what it's called and its traffic-light colour."
      - "From a customer: 'I have no login. I just want to pin a URL with the service's short readable identifier in it, like payments-eu, since that's all I know, and see its name and whether it's green, amber or red.' Accepted. Uptime history isn't part of this."
  - by: commander
    about: bridge
    holds: dial code
    steps:
      - read; shows topic, host name
    says:
      - "P2: people sat on the wrong call. From a dial code alone, show the commander the bridge's topic and host name."
    sides:
      - step 1: when bookmark
        says:
          - "The code is not sensitive. Put it in a link that can be pinned in the channel."
          - "Make the page addressable by that code so wikis can point at it."
        stories:
          - "P2: the person coordinating the outage spent ten minutes on the wrong conference call. With only the digits for dialling in, they should see what that call is about and who is chairing it. The digits are on every wall, so put them in an ordinary address that can be saved and clicked."
          - "Action: commanders want a link in the war-room channel, with the dial code right there in it, that anyone coordinating can reopen all night. Starting from that code and nothing else, it shows the conference line's subject and the name of the person running it."
      - facts: bridge.dial code is secret
        says:
          - "A journalist got in using a code from load balancer logs. Handle it as a credential."
          - "Reclassify the code as a secret; it must stop appearing in traces of requested addresses."
        stories:
          - "P2: the person coordinating the outage spent ten minutes on the wrong conference call. With only the digits for dialling in, they should see what that call is about and who is chairing it. A reporter once got on a call with digits found in our access logs, so they're never to appear in an address or a response."
          - "Action: commanders wanted a link with the dial code in it; refused, because whoever sees that code can listen in, and it's to be handled everywhere as a password. Starting from that code and nothing else, a commander gets the conference line's subject and the name of the person running it."
  - by: lead
    about: remediation
    holds: id
    says:
      - "P3: follow-ups rot. A lead starts from a remediation's id."
    sides:
      - steps: action verify
        says:
          - "Add a controlled sign-off by which they verify a claimed fix."
          - "They must explicitly verify it, a one-way gate."
        stories:
          - "P3: a fix that someone said was done, wasn't, and the outage recurred. Whoever manages the rota, with that follow-up fix's id, must sign it off as checked. Auditors rely on this, so it's a one-way step, allowed only while the fix is merely said to be done."
          - "Action: a team lead who has tested a promised repair takes its id and formally attests that it works. A free dropdown was suggested and rejected: this happens once, from claimed, and can't be flipped back."
      - facts: remediation.status is a free label
        steps: update; sets status
        says:
          - "The enforced workflow was the problem; let them overwrite status with any value at any time."
          - "Treat status as a plain marker that they edit freely, gating nothing."
        stories:
          - "P3: follow-up fixes sat in the wrong column because the tool wouldn't let them move backwards. Where a fix stands is now just a tag, with no rules about order. Whoever manages the rota, with that fix's id, sets the tag to whatever they like."
          - "Action: a team lead takes a promised repair's id and edits whether it reads as claimed or verified, either way, as often as they please. A formal sign-off was suggested and rejected, since nothing hangs on the value. The description isn't touched here."
