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
      archive: available -> archived, hides it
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
    stories:
      - "Shopping around, haven't signed up. You only sell about 25 server sizes, so can I have the lot on one screen, cheapest first? For each I want its short name, how many CPUs it has and what an hour costs, and I'd like to narrow it to just the GPU ones, or just shared, or just dedicated."
      - "Comparison site author here, no login. Your rival makes me scrape a PDF. From you I'd love the per-hour rate, CPU count and slug of each tier on offer, ordered by that rate, with a way to keep to one family. It has never been more than a couple dozen rows."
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
        stories:
          - "Woke up to six billed boxes because my deploy script timed out and kept trying, when I'd asked for one. Please make that impossible. I'm a dev starting from the project id: the script fetches the couple dozen sizes you sell (short name, CPU count), picks one, and launches a VM on it with a hostname and the commands to run at first boot."
          - "Dev on train wifi here. With our project's id I look over your twenty-odd tiers, slug and number of CPUs, and order a server of the size I like, giving what it's to be called and its boot script. When the answer gets lost and my client sends that order again, I should still own one new server. Backups I sort out another day."
      - step 2: when no_retry_key
        says: ["Strays get reaped for free, and my bash one-liner can't mint a nonce per attempt, so don't require it.", "Don't care about dupes (first hour's free). Do care about not being forced to send a dedupe token."]
        stories:
          - "My whole deploy is a bash one-liner with our project id pasted in, and it has no way to make up a fresh token per attempt; stray boxes get reaped for free anyway. As the dev I just want to see the couple dozen sizes (short name, CPU count), then launch a VM on one, with its hostname and first-boot commands."
          - "Teaching a coding class on dev accounts. Given a project id, students view the twenty-odd tiers by slug and number of CPUs, then order a server: chosen size, what it's called, boot script. Someone suggested tagging each order so a resend is recognised. Our classroom tool can't, and a spare server bothers nobody, so it has to work untagged."
  - by: developer
    about: project
    holds: id
    steps:
      - list machines; shows hostname, ip address, status; filters status; search
    says:
      - "3,000 machines in one project, help. As a developer with its id, can I free-text search them and filter on status? Need hostname, IP address, status."
      - "Is there grep for machines? Developer, got the project id, huge fleet. Want a keyword search plus a status filter, returning hostname, status and IP address."
    stories:
      - "We've hit 3,000 VMs in one project and I can't find anything. I'm a dev on it and have its id. Can I type a few words and get the matching boxes, optionally only those running, or stopped, and so on? Each row should say what the box is called, its IP and what state it's in."
      - "Inherited a project (I have the id, and a developer login) with thousands of servers. The last guy tracked them in a spreadsheet along with their plans, which is useless now. All I need is hostname, IP and current state for each, with a keyword box and a way to restrict to one state."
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
        stories:
          - "Wasted an hour because the old console said an IP didn't exist when really I just hadn't been added to that team's project. Those need to be different answers. I'm a dev, the alert gives me only the IP, and I want what that box is called and the name of the project it sits in."
          - "Developer on pager duty. I paste in an IP, all I have, and expect the name the server goes by and what its project is called. If it's somebody else's server, say I'm not allowed, so I go and ask for access; if no server has it, say that, so I fix my typo. Reverse DNS was no help."
      - step 1: when conceals
        says: ["Staff reply: sure, but other tenants' IPs will look identical to unallocated ones, or it's a scanner.", "Mod note: you won't be able to work out whether an IP outside your projects is in use."]
        stories:
          - "Staff reply: yes, a dev with nothing but an IP will be able to get what that box is called and the name of the project it sits in. But people would walk our whole range to map which addresses are in use, so another team's box will get exactly the answer that an unused address gets."
          - "I'd hate for a stranger to learn that one of our IPs is even taken, so please make \"not your server\" and \"no such server\" impossible to tell apart. With that proviso, the feature I want as a developer: paste an IP from a log, nothing else, and see the name the server goes by and what its project is called."
  - by: developer
    about: machine
    holds: id
    steps:
      - action halt; when tells_conflict
    says:
      - "How does a developer halt a machine by id? My teardown needs to branch on 'wasn't running' vs 'doesn't exist'."
    stories:
      - "My teardown script should carry on if a VM simply wasn't running, but scream if there's no VM with that id, and right now both failures look alike. I'm a dev, I have the id, and all I'm doing is powering the box off. The disk stays; a separate thread covers getting rid of those."
      - "Developer here, shutting our staging server down each night by its id. When that fails, can you let me distinguish \"it's not in a state to be shut down\" from \"never heard of it\"? The first one I'd ignore. The second means my config is wrong."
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
        stories:
          - "Our disk is 2 TB, so copying it takes about 40 minutes and no connection of mine stays up that long. As a dev with the VM's id, I want to kick off a point-in-time image with a short label, walk away, and come back to that image for its hash."
          - "Before upgrades I (developer, server id in hand) take a snapshot and give it a line of description. At my old host this was instant, but yours grinds for most of an hour. Fine: just tell me you've started, and I'll look it up after lunch for the integrity digest that goes in our change log."
      - step 1: when at_once
        says: ["It's copy-on-write and takes milliseconds, so just hand it back directly, no wait loop.", "My deploy hook gets exactly one shot and needs the checksum out of that response."]
        stories:
          - "Since you moved to copy-on-write, even a 2 TB disk is captured in milliseconds. So when I, a dev with the VM's id, ask for a point-in-time image with a short label, the reply should already contain its hash. I'd like to throw away the wait loop I wrote for the old system."
          - "Developer with a CI step that makes one call and exits. It has the server id, takes a snapshot with a line of description, and has to print the integrity digest from that very answer, because no step runs after it. Turning on nightly backups was suggested, but that's not what I'm after."
  - by: developer
    about: snapshot
    holds: id
    says:
      - "Done with an old snapshot. I'm a developer and know its id, now what?"
    sides:
      - steps: delete
        says: ["It has prod passwords baked in. Delete it, like actually gone.", "Want it nuked from your disks, not flagged."]
        stories:
          - "Oops: one of our saved disk images has prod passwords baked in. I'm a dev on the project and I have that image's id. Shelving it won't satisfy our security people. How do I wipe it so that no trace is left on your side?"
          - "Spring cleaning question from a developer. I know the id of a snapshot from 2021 that nobody will ever restore. I'd like it to stop existing, record and all, so that asking for it afterwards finds nothing. The server it came from is staying."
      - facts: snapshot is permanent
        steps: action archive
        says: ["Accepted answer: archive it. Snapshots sit on write-once media and can't ever be destroyed.", "Turns out no snapshot is deletable (ransomware protection), so I need to archive it."]
        stories:
          - "Accepted answer: saved disk images sit on write-once media, so none can ever be wiped, by anybody. What a dev can do with an old one, given its id, is shelve it. It stops counting as available, but the record stays for good."
          - "Developer here. I asked how to get rid of a 2021 snapshot whose id I have, and support explained that no snapshot is ever destroyed at Nimbuscape. OK, so how do I move it out of active use and into long-term storage instead? The server it came from is staying."
  - by: developer
    about: project
    holds: id
    steps:
      - create firewalls; sets name, default policy; with firewall rules (port, source range)
    says:
      - "Locked myself out adding rules one at a time. Can a developer, given the project id, create a firewall (name, default policy) WITH its firewall rules (port, source range) atomically?"
    stories:
      - "Locked myself out of SSH because the firewall went live before I'd added its second rule. Never again. As a dev with the project id, I want one submission holding what the firewall's called, whether unmatched traffic is let in or dropped, and every rule, each a port plus the addresses allowed to reach it."
      - "Developer, Terraform refugee. Given a project's id, can I set up a new packet filter complete with its entries in a single save? Each entry is a port number and the CIDR block traffic comes from; the filter itself gets a name and its fallback, allow or deny. Our DNS is handled elsewhere."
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
        stories:
          - "Mid-incident my teammate repointed www, and a minute later I, looking at what I'd loaded before, sent it back to the dead server. Mine should have been turned away. We're both devs; the job is just changing where one DNS entry points, given its id. The TTL wasn't the problem."
          - "Dev question: I have a DNS record's id and want it to resolve to a new destination. Three of us manage this zone, though, so if anyone has touched that record between my looking and my saving, I'd rather get an error than undo their work. Possible?"
      - step 1: when never_reads
        says: ["Caller is my router's dyndns feature: one canned request, no ability to look anything up first.", "It's from a microcontroller that can't parse responses, so it'll only ever know the id and the new value."]
        stories:
          - "My router's dyndns feature fires one canned request and can't fetch anything beforehand. It signs in with my dev account, has the DNS entry's id typed into it, and needs to change where that entry points. I've no teammates to clash with, and the TTL is fine as it is."
          - "Developer with a failover gadget. Somebody here said it should load the DNS record first in case a colleague had touched it; the firmware simply can't. It knows the record's id and the new destination it should resolve to, and sending those has to be enough."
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
        stories:
          - "A half-edited zone is my nightmare, so if even one change is refused, leave every entry as it was. Context: migration Saturday, I'm a dev with the project id. I'll go through its several hundred DNS entries, seeing each one's domain and how long it's cached, then shorten the caching on fifty-odd in one go."
          - "Developer prepping a cutover. From the project's id I browse our long list of DNS records (the name each answers for, and TTL), tick a bunch and lower their TTLs together. They must land as a set or not land, since a mix would split our traffic. Repointing them is next week's thread."
      - step 2: when one_by_one
        says: ["Best effort is fine provided I learn which ones errored.", "Please don't abort the lot over one typo; give me pass/fail per entry."]
        stories:
          - "Migration Saturday. I'm a dev with the project id, going through its several hundred DNS entries, seeing each one's domain and how long it's cached. I'll shorten the caching on fifty-odd. If two get refused, the other forty-eight should still stick, and I need to hear which two, so I can chase them."
          - "Every lowered TTL helps our cutover, so please don't roll back the good ones over one dud; just report how each fared. I'm a developer: from the project's id I browse our long list of DNS records (the name each answers for, and TTL), tick a bunch and lower their TTLs. Firewalls aren't involved."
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
        stories:
          - "Our project writes dozens of lines a second to its who-did-what trail, and as my exporter works down it, new ones shove the rest along, so it gets some again and misses others. It runs on my dev login with the project id and wants each line's description and when it was recorded. Can it carry on exactly where it stopped?"
          - "Who rebooted prod? As a developer with the project's id I scroll its audit history, reading what happened and when. Fresh activity pours in the whole time I'm scrolling, and that mustn't make rows repeat or vanish. I don't care how many there are altogether."
      - step 1: when pages
        says: ["Building a table with 1 2 3 ... 88 buttons, so I need random access and a count.", "I bisect by hand: check the total, leap to the middle page, and so on."]
        stories:
          - "Building a table with 1 2 3 ... 88 buttons under it and \"4,371 results\" above, where people click straight into the middle. The data is a project's who-did-what trail: each line's description and when it was recorded. I'm a dev and have the project id."
          - "Our auditor cites things like \"screen 40 of 112\" and expects me to land there without stepping through the first 39, with the overall count showing. Our project is quiet, so nothing shifts meanwhile. As a developer holding its id, I need its audit history: what happened, and when. She gets bills from finance."
  - by: developer
    about: machine
    steps:
      - watch; for changed
      - read; shows hostname, status
    says:
      - "Chatbot for outages? As a developer I want to find out whenever any machine I can see changes, then grab hostname and status."
    sides:
      - step 1: when push
        says: ["Bot has a public URL. Just hit it the second something happens.", "It's serverless and asleep until you invoke it, and I can't afford a delay."]
        stories:
          - "My outage bot sits on a public URL, so could you call it the second any VM I can see changes? It uses my dev account and starts out knowing no ids. Once told which box, it fetches what that's called and what state it's in. Heartbeat graphs are a different bot."
          - "Developer here, sick of asking you \"anything new?\" every minute. I have a listener that's reachable from the internet; let me tell you where, and you nudge it whenever something happens to one of our servers. It'll then look that server up for the name it goes by and whether it's running, stopped or whatever."
      - step 1: when poll
        says: ["Runs on my laptop behind CGNAT, so it'll have to ask for the delta every minute.", "Corp network drops all ingress; a cron job fetching what's new since its last run is my only option."]
        stories:
          - "My outage bot lives on a laptop behind CGNAT, so nothing of yours could ever reach it. Once a minute, on my dev account, it'll ask which of the VMs I can see have changed since its previous visit, then fetch what each is called and what state it's in."
          - "Developer at a bank. I'd like to keep up with changes to any of our servers, then look each changed one up for the name it goes by and whether it's running, stopped or whatever. I proposed a listener you could call; security allows outbound connections only, so we'll come and collect the news ourselves on a timer."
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
    stories:
      - "[SOLVED] Ran out of CPUs. Using the project id, I (a dev) asked for a higher limit, saying how many cores and why. Someone on Nimbuscape's on-call staff was passed only the id of my request, read the number and my explanation, and approved it. I then looked at the request again to see where it stood."
      - "Staff here, on how limit increases work. A developer files one against their project's id with the CPU count they're after and their case for it. Whoever's on call receives that filing's id, nothing more, reads both and gives the go-ahead; the billing contact plays no part. The developer checks back on it to see if it's still pending."
  - by: guest agent
    about: heartbeat
    steps:
      - create; sets free memory
    says:
      - "Porting the guest agent to BSD. How should it post a new heartbeat for its own VM? Only payload is free memory."
    stories:
      - "Porting your in-VM daemon to BSD. Every so often it's meant to tell you it's alive, signed in as the box it runs on, and each check-in is a new entry saying how much RAM is unused. You stamp the time yourselves, I gather. How does it send one?"
      - "Reading the source of the little helper process that runs inside each server. It starts with no ids, just its own token, and logs a fresh pulse for that server carrying a single number: memory still available. An old fork sent disk usage too, but that was dropped. What's the call?"
  - by: guest agent
    about: machine
    steps:
      - read; shows hostname, startup script
    says:
      - "First boot chicken-and-egg: the guest agent knows only its own credentials. How does it get its machine's hostname and startup script?"
    stories:
      - "Chicken-and-egg at first boot: the daemon inside a brand-new VM has its own credentials and nothing else, not even an id in a config file. It has to find out what its box is called and which commands the owner wants run on startup. How?"
      - "I'm building a custom image. On other clouds this comes from a mounted CD. Here I'm told the helper process inside the server, armed only with its token, asks you about the very server it's on and gets back the hostname and the boot script. Can someone confirm?"
  - by: developer
    about: machine
    holds: id
    steps:
      - list heartbeats; shows free memory, recorded time; filters recorded time range
    says:
      - "Chasing a leak. Developer, machine id in hand, wants its heartbeats from one recorded time to another (loads of them), with free memory and recorded time."
    stories:
      - "Chasing a leak that struck between 2 and 5 on Tuesday morning. I'm a dev with the VM's id. Can I pull its check-ins between two moments of my choosing, each with how much RAM was unused and when it was taken? Even three hours is thousands of them."
      - "Developer graphing one server, whose id I have. I give a start and an end, and want the heartbeats that fall inside, with memory still available and the timestamp of each. There's one every few seconds, so it's a lot. The plan's core count doesn't go on this chart."
  - by: developer
    about: project
    holds: id
    says:
      - "Project summary widget, starting from just the project id."
    sides:
      - by: developer, billing contact
        steps: read; shows name, monthly cost
        says: ["The same component runs for a developer and a billing contact, and shows both the name and monthly cost.", "Can developer and billing contact share one call? Each needs name plus monthly cost."]
        stories:
          - "We're writing one summary widget, with one piece of fetching code, for both our engineers and the person in finance who gets the invoices. Handed a project id, it shows what the project is called and what it's running us per month, identically for either login."
          - "I pay our Nimbuscape bills, and our devs keep asking me for screenshots. Could we all just share the same little view? Whether they or I open a project by its id, it should give the name and the monthly spend. The organisation's spend cap doesn't need to be on it."
      - facts: developer never reads project.monthly cost
        steps:
          - read; shows name
          - by billing contact; holds id; read; shows name, monthly cost
        says: ["A developer gets the name and must never see monthly cost (contractors!). The billing contact, same id, gets both.", "Billing contact should see name and monthly cost; a developer only the name, the cost being off limits to devs everywhere."]
        stories:
          - "Half our engineers are contractors, so no dev login is ever to learn what a project runs us per month, anywhere. Given a project id, a dev should get just what it's called. The person in finance who gets the invoices, with that same id, should see the name and that monthly figure."
          - "I pay our Nimbuscape bills. When I open a project by its id I need its name and monthly spend. Our developers open it by id too, for the name. One shared view was floated, but management has ruled that a project's spend is off limits to developers on every screen."
  - by: billing contact
    about: bill
    steps:
      - list; shows period start, total; sort period start
    says:
      - "Not a coder, I'm the billing contact. We're charged daily so there are piles of bills. Can I get ours sorted by period start, showing that and the total?"
    stories:
      - "Not a coder, I just look after our company's account with you in finance. We're invoiced daily, so there are years' worth. Could I go through ours in order of the day each one's period begins, seeing that day and what it came to?"
      - "Accounts payable here, the login your invoices are addressed to. For year end I need all our invoices, well over a thousand, lined up by the date they run from. That date and the sum owed will do for each. I reconcile top ups from the card statement, so skip those."
  - by: billing contact
    about: top up
    steps:
      - create; sets amount; when retried
    says:
      - "Card hit twice!! When a billing contact makes a top up for some amount and the browser resubmits, it should count as one."
    stories:
      - "Card hit for $500 and then $500 again!! I'm in finance and was adding prepaid money to our account: I typed the sum, the browser hung and resubmitted by itself. However often that one attempt reaches you, it should be one payment."
      - "I'm the one who pays for our company's hosting. I'd like to load funds onto our balance by saying how much. Our office line drops a lot, and when I get no confirmation I send the same thing again, which mustn't cost us extra. No promo code involved."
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
        stories:
          - "Your keynote slide had a coupon code on it for the whole world to use. I handle our company's payments, the code is all I have, and I want to see how much it's good for and when it runs out. Ideally that's a plain link with the code in it that I can drop in chat and reopen next month."
          - "Finance login here. Your vouchers are printed in magazines, so there's nothing to hide. I'd like a browser favourite per voucher, built from just the printed code, that opens to its value and last usable day. Actually spending one is a different thread."
      - facts: promo credit.promo code is secret
        says: ["First to use a promo code gets the money, so treat it as a secret (our proxy logs URLs).", "Staff: promo codes are bearer secrets, handle them like private keys."]
        stories:
          - "Got a scratch card at a conference with only a coupon code on it. Whoever uses a code first gets the money, so these are as good as cash and must never turn up in a link, a proxy log or anything you send back. I handle our company's payments and want to see how much it's good for and when it runs out."
          - "PSA for other finance logins: voucher codes are to be guarded like passwords, always. One got lifted from somebody's browser history. So when we enter a code, which is all we have, to check the voucher's value and last usable day, it needs to stay out of the address bar."
  - by: visitor
    about: abuse report
    steps:
      - create; sets offending address, log excerpt; shows ticket number
      - by operator; holds ticket number; read; shows offending address, log excerpt
      - action dismiss
    says:
      - "One of your IPs is pinging me. Reply: any visitor can file an abuse report (offending address, log excerpt) and gets a ticket number. From that number alone an operator reads those two fields and, if harmless, dismisses it."
    stories:
      - "One of your IPs is hammering me and I'm not even a customer. Reply: no account needed. Send a complaint with the IP responsible and a few lines from your logs, and you get a reference back. Our on-call person, given that reference alone, reads the IP and the lines and, if it's harmless, closes it as no action."
      - "On-call staff here. Most complaints I throw out, after pulling them up by ticket number (all I'm sent) and reading which address is accused and the pasted log sample. They come from logged-out members of the public, who supply those two things and are shown that number on filing. The accused machine's abuse score doesn't come into it."
  - by: operator
    about: abuse report
    steps:
      - list; shows ticket number, offending address; where status == 'new'
    says:
      - "AMA: what does triage look like? An operator scrolls the enormous backlog of abuse reports, only those still new, seeing ticket number and offending address."
    sides:
      - facts: operator reads abuse report if reviewer_id == me
        says: ["Some of it's legally nasty, so no operator can open a report unless they're its reviewer.", "Each of us is locked to the reports where we're the reviewer, everywhere in the tooling."]
        stories:
          - "AMA answer: some complaints about our IPs are legally nasty, so none of us on call can ever see one unless we're the person assigned to look into it. Triage for me means scrolling my share of those nobody has thrown out yet, still thousands, with each one's reference and the IP accused."
          - "How does staff triage work? Whoever's on call works down a very long queue of misuse complaints that are still fresh, showing the reference we issued and the address complained about. It used to be one common pile. Since legal stepped in, a report is closed to all staff but its own reviewer, in this queue and everywhere else."
      - says: ["Whoever's on call takes the whole pile, regardless of reviewer.", "No personal queues here: all staff see all of them."]
        stories:
          - "AMA answer: when I'm on call I take the whole pile, no matter whose name is down to look into each. It's every complaint about our IPs that hasn't been thrown out yet, many thousands, and I scroll it seeing each one's reference and the IP accused."
          - "How does staff triage work? Whoever's on call works down a very long queue of misuse complaints that are still fresh, showing the reference we issued and the address complained about. We tried giving each reviewer only their own and things rotted over holidays, so colleagues' reports are in there too. The log excerpts aren't on this screen."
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
        stories:
          - "Why did my VM vanish? Staff reply: our on-call was paged with its id, looked at how suspicious we rate it and which rack its physical host is in, and isolated it. Since the last angry thread, that can never be done without typing why. The dev is then mailed the id and can look up what state the box is in."
          - "Rule for everyone on call: no server gets locked away for misbehaviour unless a written justification goes in with it. You'll have its id from the pager. Check its misuse rating and the cabinet of the hardware it runs on, then lock it away. The customer's developer, sent that same id, can see its current state."
      - says: ["Staff aren't prompted for any explanation, speed matters more.", "It's a bare kill switch with no form attached."]
        stories:
          - "Why did my VM vanish? Staff reply: our on-call was paged with its id, looked at how suspicious we rate it and which rack its physical host is in, and isolated it. It's one click with nothing to type, because seconds count in an attack. The dev is then mailed the id and can look up what state the box is in."
          - "A box for written justification was proposed and dropped, so on call you just act. From the server id on the pager, check its misuse rating and the cabinet of the hardware it runs on, then lock the server away for misbehaviour. The customer's developer, sent that same id, can see its current state."
  - by: operator
    about: hypervisor
    steps:
      - list; shows rack, load; sort load
      - action drain
    says:
      - "Curious how you do maintenance. A: an operator lists our several thousand hypervisors ordered by load, showing rack and load, picks one and drains it."
    stories:
      - "Curious how you do maintenance. Answer: whoever's on call brings up our several thousand physical hosts in order of how busy they are, seeing that figure and the rack each sits in. They pick a quiet one and start emptying it, taking it out of service."
      - "Nimbuscape staffer here. Before a firmware patch I go through the hypervisors, thousands of them, ranked by utilisation, with cabinet location and utilisation on each row. I choose one and tell it to stop serving and shed its guests. Customers' machines move by themselves; I don't touch those."
