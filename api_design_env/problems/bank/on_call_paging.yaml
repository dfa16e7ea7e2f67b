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
      strike: standing -> struck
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
      - step 1: when no_retry_key
        says:
          - "We lost real alarms by insisting on a per-send token that legacy probes can't produce. Drop that; duplicates are benign."
          - "Grouping absorbs repeats downstream. Require nothing extra to recognise them, as the shell scripts have nothing to give."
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
      - step 1: when never_reads
        says:
          - "Constraint found in review: it sits behind a data diode and can't look anything up beforehand."
          - "The firmware has a send routine and no fetch routine. Design around that."
  - by: responder
    about: incident
    steps:
      - watch
      - read; shows title, severity
      - action acknowledge
    says:
      - "P0: ensure the responder's desk client learns of each new incident, loads its title and severity, and can acknowledge it."
    sides:
      - step 1: when push
        says:
          - "Detection lagged four minutes. Deliver to the listener it registers, immediately."
          - "Its relay accepts inbound calls, so notify that within a second instead of waiting to be asked."
      - step 1: when poll
        says:
          - "The corporate firewall ate every call we made to it. Have it ask for changes since its previous check."
          - "Assume zero inbound connectivity on the ops VLAN; the client must come and collect what's new."
  - by: responder
    about: incident
    holds: ack token
    steps:
      - action acknowledge; when tells_conflict
    says:
      - "P1: allow a responder with only the ack token from a text to acknowledge the incident. Report a bad token separately from one that somebody already took; confusing them cost 11 minutes."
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
      - step 1: when conceals
        says:
          - "Tenants enumerated each other's outages. Make a foreign number indistinguishable from an unused one."
          - "Security finding: the refusal itself confirmed that a breach case existed. Close that oracle."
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
      - step 1: when pages
        says:
          - "Reviews cite 'page 6 of 19', so support going directly there and show the total."
          - "Reviewers split the reading by page number; give them that, plus an overall count."
  - by: responder
    about: incident
    holds: id
    steps:
      - create timeline notes; sets text
      - update timeline notes; sets graph
    says:
      - "P3: evidence was lost in chat. Starting from the incident's id, a responder should add a timeline note with text, then upload a graph onto that note."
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
      - facts: timeline note is permanent
        steps: action strike
        says:
          - "Let them strike it. Auditors require that no note ever be destroyed."
          - "Provide strike-through only: notes are evidence and are all retained indefinitely."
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
      - says:
          - "The 3 a.m. questionnaire left things open for days; ask for nothing."
          - "Explanations belong in the review, so capture none here."
  - by: responder
    about: service
    holds: id
    steps:
      - read; shows runbook
      - update; sets runbook
    says:
      - "P2: the instructions named a decommissioned host. With a service's id, a responder on its team must be able to read the runbook and rewrite it."
  - by: lead
    about: responder
    holds: id
    steps:
      - update; sets pager number, quiet hours
    says:
      - "P1: we rang a dead SIM for an hour. Let a lead with the id of one of their responders correct that person's pager number and quiet hours."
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
      - says:
          - "The cause was upstream and invisible to us, so include every team's."
          - "Silos prolonged this one. Do not scope it by ownership."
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
      - step 2: when one_by_one
        says:
          - "One stale entry aborted all 300 last time. Carry on past failures and name them."
          - "Best effort is right here, with a verdict per alert."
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
  - by: executive
    about: incident
    steps:
      - list; shows title, revenue impact; filters severity; sort started time
    says:
      - "P3: replace the spreadsheet. An executive needs the incident history, narrowed by severity and ordered by started time, with title and revenue impact."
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
      - facts: commander never reads responder.pager number
        says:
          - "Direct calls bypassed escalation. Withhold every responder's pager number from commanders, permanently."
          - "Per the works council, commanders lose all sight of a responder's pager number."
  - by: responder
    about: shift
    steps:
      - create; sets start time, end time
      - by lead; holds id; read; shows start time, end time, responder.name
      - action confirm
    says:
      - "P1: cover was agreed verbally and forgotten. A responder pencils in a new shift for themselves with start time and end time; their lead, pinged with its id, checks both and the responder's name, then confirms it."
  - by: lead
    about: shift
    steps:
      - list; shows start time, responder.name; filters start time range; sort start time
    says:
      - "P2: the Boxing Day gap went unseen. List the team's shifts (hundreds) for a lead within a start time range, earliest start time first, showing it and the responder's name."
  - by: lead
    about: escalation policy
    steps:
      - create; sets name; with rungs (delay minutes, channel)
    says:
      - "P0: an empty policy paged no one. A lead must create their team's escalation policy, with its name and all rungs (delay minutes, channel), in a single save."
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
      - step 1: when at_once
        says:
          - "Counters are precomputed; hand the number back directly."
          - "The chat bot gets one response and never follows up, so put it in there."
  - by: responder
    about: bulletin
    holds: service.id
    steps:
      - create; sets service, headline
      - by commander; holds id; action publish
      - by outsider; holds id; read; shows headline
    says:
      - "P1: customers heard it on social media first. Given a service's id (any team's, since whoever notices should speak up), a responder drafts a bulletin for it with a headline. The commander, handed the bulletin's id, publishes it, and an outsider with that id reads the headline."
  - by: outsider
    about: service
    holds: slug
    steps:
      - read; shows name, health; when bookmark
    says:
      - "P2: give each service a stable link built on its slug, so an outsider with only that sees name and health."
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
      - facts: bridge.dial code is secret
        says:
          - "A journalist got in using a code from load balancer logs. Handle it as a credential."
          - "Reclassify the code as a secret; it must stop appearing in traces of requested addresses."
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
      - facts: remediation.status is a free label
        steps: update; sets status
        says:
          - "The enforced workflow was the problem; let them overwrite status with any value at any time."
          - "Treat status as a plain marker that they edit freely, gating nothing."
