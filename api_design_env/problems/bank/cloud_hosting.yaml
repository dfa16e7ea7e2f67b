version: 3
world: cloud_hosting
revision: 1
split: train
brief:
  - "Nimbuscape rents out virtual machines. We trawled our community forum for the most upvoted 'how do I' threads, and the next API should answer every one."
  - "These questions were posted on the developer forum of Nimbuscape, a small cloud host. Staff have marked them all as planned."
model:
  organisation:
    fields:
      name: required
      spend cap: money
  billing contact:
    fields:
      organisation: link, required
      email: required
  developer:
    fields:
      handle: required, unique
  project:
    fields:
      organisation: link, required
      name: required
      monthly cost: money, server
  collaborator:
    fields:
      project: link, required
      developer: link, required
  plan:
    fields:
      slug: required, unique
      cores: integer, required
      hourly price: money, required
      family: shared|dedicated|gpu
      oversubscription: number, label internal
  hypervisor:
    fields:
      rack: required
      load: number, server
    transitions:
      drain: serving -> draining
  machine:
    fields:
      project: link, required
      plan: link, required
      hypervisor: link, server
      hostname: required
      ip address: unique, server
      startup script: string, bulky
      backups enabled: boolean
      abuse score: integer, server, label internal
    transitions:
      halt: running -> halted
      boot: halted -> running
      quarantine: running|halted -> quarantined
  snapshot:
    fields:
      machine: link, required
      caption: required
      checksum: server
    transitions:
      archive: available -> archived
  heartbeat:
    fields:
      machine: link, required
      free memory: integer, required
      recorded time: datetime, server
  firewall:
    fields:
      project: link, required
      name: required
      default policy: allow|deny
  firewall rule:
    fields:
      firewall: link, required
      port: integer, required
      source range: required
  dns record:
    fields:
      project: link, required
      domain: required
      target: required
      ttl: integer
  audit entry:
    permanent: true
    fields:
      project: link, required
      summary: server
      logged time: datetime, server
  quota request:
    fields:
      project: link, required
      cores wanted: integer, required
      justification: string
    transitions:
      grant: pending -> granted
  bill:
    permanent: true
    fields:
      organisation: link, required
      period start: date, server
      total: money, server
  top up:
    permanent: true
    fields:
      organisation: link, required
      amount: money, required
  promo credit:
    fields:
      promo code: required, unique
      worth: money, required
      valid until: date
  abuse report:
    fields:
      offending address: required
      log excerpt: required
      reviewer: link to operator
      ticket number: unique, server
    transitions:
      dismiss: new -> dismissed
  operator:
    fields:
      name: required
roles:
  visitor:
    anonymous: true
    rules:
      never reads internal, machine, project, hypervisor: "Logged out means no machines, projects, hypervisors or internal fields."
  developer:
    rules:
      reads project if collaborators.developer_id == me; reads machine, firewall, dns record, audit entry, quota request via project; reads snapshot, heartbeat via machine; reads firewall rule via firewall: "Pinned answer: you get a project iff you're one of its collaborators. Its machines, firewalls, DNS records, audit entries and quota requests follow it, as do those machines' snapshots and heartbeats and those firewalls' firewall rules."
      never reads internal, hypervisor, bill: "Hypervisors, bills and internal fields aren't exposed to devs."
      never writes machine.quarantine, quota request.grant: "And no, you can't quarantine a machine or grant a quota request yourself."
  billing contact:
    rules:
      reads organisation if id == me.organisation_id; reads project, bill, top up via organisation: "Scoped to one organisation, their own, plus its projects, bills and top ups."
      never reads machine, internal: "Finance logins can't see machines or internal fields."
  guest agent:
    record: machine
    says: "The daemon inside each VM, which authenticates as that machine."
    rules:
      reads machine if id == me; reads heartbeat via machine: "Its token covers the machine it runs on and that one's heartbeats, full stop."
      never reads internal: "Internal fields aren't readable from inside a VM."
  operator:
    says: "Nimbuscape staff on call."
journeys:
  - by: visitor
    about: plan
    steps:
      - list; shows slug, cores, hourly price; filters family; sort hourly price; when few
    says:
      - "Pricing without an account? Just a visitor here. There are only ~25 plans; I'd like slug, cores and hourly price, filtered to a family and sorted on hourly price."
  - by: developer
    about: project
    holds: id
    steps:
      - list machines.plan; shows slug, cores; when few
      - create machines; sets plan, hostname, startup script
    says:
      - "Noob developer question: all I have is my project id. How do I see the couple dozen plans (slug, cores), then spin up a machine on one with a hostname and startup script?"
    sides:
      - step 2: when retried
        says: ["EDIT: my script timed out, looped, and I woke up to six billed boxes. One attempt repeated should mean one box.", "Our runner auto-repeats on dropped connections, so pls don't let that provision twice."]
      - step 2: when no_retry_key
        says: ["Strays get reaped for free, and my bash one-liner can't mint a nonce per attempt, so don't require it.", "Don't care about dupes (first hour's free). Do care about not being forced to send a dedupe token."]
  - by: developer
    about: project
    holds: id
    steps:
      - list machines; shows hostname, ip address, status; filters status; search
    says:
      - "3,000 machines in one project, help. As a developer with its id, can I free-text search them and filter on status? Need hostname, IP address, status."
      - "Is there grep for machines? Developer, got the project id, huge fleet. Want a keyword search plus a status filter, returning hostname, status and IP address."
  - by: developer
    about: machine
    holds: ip address
    steps:
      - read; shows hostname, project.name
    says:
      - "Whose box is this?? An alert gave me (developer) an IP address and nothing else. I want the machine's hostname and its project's name."
    sides:
      - step 1: when tells_forbidden
        says: ["If it's in a project I'm not on, tell me so instead of pretending it's unassigned.", "My tool prints 'ask for access' or 'not a Nimbuscape IP' and has to know which applies."]
      - step 1: when conceals
        says: ["Staff reply: sure, but other tenants' IPs will look identical to unallocated ones, or it's a scanner.", "Mod note: you won't be able to work out whether an IP outside your projects is in use."]
  - by: developer
    about: machine
    holds: id
    steps:
      - action halt; when tells_conflict
    says:
      - "How does a developer halt a machine by id? My teardown needs to branch on 'wasn't running' vs 'doesn't exist'."
  - by: developer
    about: machine
    holds: id
    steps:
      - create snapshots; sets caption; shows checksum
    says:
      - "Pre-upgrade backup: developer has a machine id, takes a new snapshot with a caption, wants the checksum. Doable?"
    sides:
      - step 1: when later
        then: read snapshots; shows checksum
        says: ["Disk is 2 TB so it's a 40 min copy. Happy to come back for it.", "I know imaging outlasts any HTTP timeout; let me fire it off and look in afterwards."]
      - step 1: when at_once
        says: ["It's copy-on-write and takes milliseconds, so just hand it back directly, no wait loop.", "My deploy hook gets exactly one shot and needs the checksum out of that response."]
  - by: developer
    about: snapshot
    holds: id
    says:
      - "Done with an old snapshot. I'm a developer and know its id, now what?"
    sides:
      - steps: delete
        says: ["It has prod passwords baked in. Delete it, like actually gone.", "Want it nuked from your disks, not flagged."]
      - facts: snapshot is permanent
        steps: action archive
        says: ["Accepted answer: archive it. Snapshots sit on write-once media and can't ever be destroyed.", "Turns out no snapshot is deletable (ransomware protection), so I need to archive it."]
  - by: developer
    about: project
    holds: id
    steps:
      - create firewalls; sets name, default policy; with firewall rules (port, source range)
    says:
      - "Locked myself out adding rules one at a time. Can a developer, given the project id, create a firewall (name, default policy) WITH its firewall rules (port, source range) atomically?"
  - by: developer
    about: dns record
    holds: id
    steps:
      - update; sets target
    says:
      - "Repointing a DNS record: I'm the developer, I have its id, I want to change the target."
    sides:
      - step 1: when contended
        says: ["Teammate and I clobbered each other mid-incident. If it changed since I looked, fail my write.", "Two pipelines race on it and last-writer-wins took us down. The outdated one should lose."]
      - step 1: when never_reads
        says: ["Caller is my router's dyndns feature: one canned request, no ability to look anything up first.", "It's from a microcontroller that can't parse responses, so it'll only ever know the id and the new value."]
  - by: developer
    about: project
    holds: id
    steps:
      - list dns records; shows domain, ttl
      - update dns records; sets ttl
    says:
      - "Migration on Saturday. From a project id, a developer pages through its DNS records (domain, TTL) and drops the TTL on fifty-odd of them. Bulk option?"
    sides:
      - step 2: when all_or_nothing
        says: ["Needs to be transactional, a half-edited zone is my nightmare.", "One bad entry should roll back the other forty-nine."]
      - step 2: when one_by_one
        says: ["Best effort is fine provided I learn which ones errored.", "Please don't abort the lot over one typo; give me pass/fail per entry."]
  - by: developer
    about: project
    holds: id
    steps:
      - list audit entries; shows summary, logged time
    says:
      - "Who rebooted prod? Developer with a project id looking to read its audit entries, summary + logged time."
    sides:
      - step 1: when feed
        says: ["We write dozens a second, and my exporter keeps getting overlaps as things shift under it.", "It's a firehose. I need to walk it without gaps while fresh ones pile on."]
      - step 1: when pages
        says: ["Building a table with 1 2 3 ... 88 buttons, so I need random access and a count.", "I bisect by hand: check the total, leap to the middle page, and so on."]
  - by: developer
    about: machine
    steps:
      - watch
      - read; shows hostname, status
    says:
      - "Chatbot for outages? As a developer I want to find out whenever any machine I can see changes, then grab hostname and status."
    sides:
      - step 1: when push
        says: ["Bot has a public URL. Just hit it the second something happens.", "It's serverless and asleep until you invoke it, and I can't afford a delay."]
      - step 1: when poll
        says: ["Runs on my laptop behind CGNAT, so it'll have to ask for the delta every minute.", "Corp network drops all ingress; a cron job fetching what's new since its last run is my only option."]
  - by: developer
    about: project
    holds: id
    steps:
      - create quota requests; sets cores wanted, justification
      - by operator; holds quota requests.id; read quota requests; shows cores wanted, justification
      - action grant; of quota requests
      - by developer; read quota requests; shows status
    says:
      - "[SOLVED] Hit the core limit. Developer files a quota request on the project id (cores wanted, justification). An operator gets only that request's id, reads both, grants it. Developer re-checks its status."
  - by: guest agent
    about: heartbeat
    steps:
      - create; sets free memory
    says:
      - "Porting the guest agent to BSD. How should it post a new heartbeat for its own VM? Only payload is free memory."
  - by: guest agent
    about: machine
    steps:
      - read; shows hostname, startup script
    says:
      - "First boot chicken-and-egg: the guest agent knows only its own credentials. How does it get its machine's hostname and startup script?"
  - by: developer
    about: machine
    holds: id
    steps:
      - list heartbeats; shows free memory, recorded time; filters recorded time range
    says:
      - "Chasing a leak. Developer, machine id in hand, wants its heartbeats from one recorded time to another (loads of them), with free memory and recorded time."
  - by: developer
    about: project
    holds: id
    says:
      - "Project summary widget, starting from just the project id."
    sides:
      - by: developer, billing contact
        steps: read; shows name, monthly cost
        says: ["The same component runs for a developer and a billing contact, and shows both the name and monthly cost.", "Can developer and billing contact share one call? Each needs name plus monthly cost."]
      - facts: developer never reads project.monthly cost
        steps:
          - read; shows name
          - by billing contact; holds id; read; shows name, monthly cost
        says: ["A developer gets the name and must never see monthly cost (contractors!). The billing contact, same id, gets both.", "Billing contact should see name and monthly cost; a developer only the name, the cost being off limits to devs everywhere."]
  - by: billing contact
    about: bill
    steps:
      - list; shows period start, total; sort period start
    says:
      - "Not a coder, I'm the billing contact. We're charged daily so there are piles of bills. Can I get ours sorted by period start, showing that and the total?"
  - by: billing contact
    about: top up
    steps:
      - create; sets amount; when retried
    says:
      - "Card hit twice!! When a billing contact makes a top up for some amount and the browser resubmits, it should count as one."
  - by: billing contact
    about: promo credit
    holds: promo code
    steps:
      - read; shows worth, valid until
    says:
      - "Got a promo code at a conference, nothing else on the card. How does a billing contact see that promo credit's worth and valid until?"
    sides:
      - step 1: when bookmark
        says: ["It was on the keynote slide, so a plain URL with it in that I can drop in chat is ideal.", "Everyone got the same one. Deep link please."]
      - facts: promo credit.promo code is secret
        says: ["First to use a promo code gets the money, so treat it as a secret (our proxy logs URLs).", "Staff: promo codes are bearer secrets, handle them like private keys."]
  - by: visitor
    about: abuse report
    steps:
      - create; sets offending address, log excerpt; shows ticket number
      - by operator; holds ticket number; read; shows offending address, log excerpt
      - action dismiss
    says:
      - "One of your IPs is pinging me. Reply: any visitor can file an abuse report (offending address, log excerpt) and gets a ticket number. From that number alone an operator reads those two fields and, if harmless, dismisses it."
  - by: operator
    about: abuse report
    steps:
      - list; shows ticket number, offending address; where status == 'new'
    says:
      - "AMA: what does triage look like? An operator scrolls the enormous backlog of abuse reports, only those still new, seeing ticket number and offending address."
    sides:
      - facts: operator reads abuse report if reviewer_id == me
        says: ["Some of it's legally nasty, so no operator can open a report unless they're its reviewer.", "Each of us is locked to the reports where we're the reviewer, everywhere in the tooling."]
      - says: ["Whoever's on call takes the whole pile, regardless of reviewer.", "No personal queues here: all staff see all of them."]
  - by: operator
    about: machine
    holds: id
    steps:
      - read; shows abuse score, hypervisor.rack
      - action quarantine
      - by developer; holds id; read; shows status
    says:
      - "Why did my VM vanish? An operator, paged with the machine id, looks at its abuse score and its hypervisor's rack and quarantines it. The developer is mailed that id and can check the status."
    sides:
      - facts: machine.quarantine needs a reason
        says: ["After the last thread, staff can't quarantine anything without typing a reason.", "Our ToS now makes a written reason mandatory for that."]
      - says: ["Staff aren't prompted for any explanation, speed matters more.", "It's a bare kill switch with no form attached."]
  - by: operator
    about: hypervisor
    steps:
      - list; shows rack, load; sort load
      - action drain
    says:
      - "Curious how you do maintenance. A: an operator lists our several thousand hypervisors ordered by load, showing rack and load, picks one and drains it."
