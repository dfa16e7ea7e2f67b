version: 3
world: package_registry
revision: 1
split: train
brief:
  - "Digest of the shelf-dev mailing list, where the volunteers behind Shelf, the package registry for the Quill language, argue about its rewrite. Quoted replies have been trimmed."
  - "[shelf-dev] Hi all, I went through the list archive and pulled out every thread on the next Shelf (our package registry) that reached rough consensus. Shout if I've misrepresented you."
model:
  account:
    fields:
      username: unique, required
      email: label private
  package:
    fields:
      name: unique, required
      summary: string
      licence: mit|apache|gpl|other
      readme: string, bulky
      downloads: integer, server
      spam score: number, server, label moderation
    transitions:
      quarantine: listed -> quarantined
  ownership:
    fields:
      package: link, required
      account: link, required
      granted date: date, server
  release:
    fields:
      package: link, required
      semver: required
      tarball: binary, bulky
      checksum: unique, server
      changelog: string
      published time: datetime, server
    transitions:
      yank: available -> yanked, hides it
  dependency:
    plural: dependencies
    fields:
      release: link, required
      target name: required
      constraint: required
  channel:
    fields:
      package: link, required
      name: required
      pinned semver: required
  token:
    fields:
      account: link, required
      nickname: required
      value: unique, server, secret
      last used time: datetime, server
    transitions:
      revoke: usable -> revoked
  pipeline:
    fields:
      package: link, required
      repository: required
  doc build:
    fields:
      release: link, required
      toolchain: required
      warning count: integer, server
  advisory:
    plural: advisories
    permanent: true
    fields:
      package: link, required
      reporter: link to account, required
      identifier: unique, server
      severity: low|moderate|critical, required
      description: required
      exploit: string, label embargo
    transitions:
      confirm: reported -> confirmed
      disclose: confirmed -> disclosed
  abuse flag:
    fields:
      package: link, required
      category: typosquat|malware|spam, required
      moderator: link
    transitions:
      dismiss: pending -> dismissed
  moderator:
    fields:
      name: required
  name claim:
    fields:
      package: link, required
      claimant: link to account, required
      rationale: required
    transitions:
      grant: lodged -> granted
  star:
    fields:
      package: link, required
      account: link, required
roles:
  installer:
    anonymous: true
    says: "The command-line client or a web visitor, no credentials."
    rules:
      reads advisory if status == 'disclosed': "To the world at large an advisory doesn't exist until it's disclosed."
      never reads private, moderation, embargo, token, pipeline, abuse flag, name claim, moderator:
  maintainer:
    record: account
    says: "Anyone with an account; may co-own any number of packages."
    rules:
      writes package if ownerships.account_id == me; writes release, channel, pipeline if package.ownerships.account_id == me: "Reading is free, but changing a package, or its releases, channels or pipelines, takes an ownership of that package."
      writes doc build if release.package.ownerships.account_id == me: "Likewise doc builds: you need an ownership of the release's package to start or alter one."
      reads token if account_id == me; writes star if account_id == me: "You see your own tokens only, and you add or remove your own stars only."
      writes account if id == me; reads account.email if id == me: "The only account you can edit, or read the email of, is yours."
      reads advisory if status == 'disclosed' or reporter_id == me or package.ownerships.account_id == me: "An advisory is readable if it's disclosed, or you're its reporter, or you have an ownership of its package."
      reads name claim if claimant_id == me: "Name claims are shown to their claimant and no other account."
      never reads moderation, abuse flag, moderator:
      never writes package.quarantine, advisory.confirm, advisory.disclose, name claim.grant:
  ci:
    record: pipeline
    says: "A trusted-publishing pipeline, bound to one package."
    rules:
      writes release, channel if package_id == me.package_id; writes dependency if release.package_id == me.package_id: "It writes releases and channels for the package it's bound to, and dependencies of those releases, never for another."
      never reads private, moderation, token, advisory, abuse flag, name claim:
  mirror:
    says: "A downstream copy of the index."
    rules:
      reads release if package.status == 'listed': "So that malware doesn't propagate, mirrors get a release only while its package is listed."
      never reads private, moderation, token, advisory, abuse flag, name claim, pipeline:
  moderator:
    rules:
      never reads token, embargo:
  responder:
    says: "On the security rota."
    rules:
      never reads abuse flag, name claim:
journeys:
  - by: installer
    about: package
    steps:
      - list; shows name, summary; search; filters licence; sort downloads
    says:
      - "Re: search is awful. An installer should be able to full-text search packages, restrict to a licence, and get them ordered by downloads. Name + summary per hit is plenty."
    sides:
      - step 1: when pages, counted
        says:
          - "Please keep `--page 12` working, along with the 'N packages found' line."
          - "FWIW I routinely skip to the final page to find obscure stuff, so I need to be told the hit count and be able to go there."
        stories:
          - "I teach from Shelf and tell the class 'go to the twelfth screen of results', so please keep that jump, and the line saying how many matched overall. To restate: without logging in, you type some words, optionally keep to MIT or GPL or whatever, and can put the most-fetched libraries first. A hit is what it's called and its one-line blurb."
          - "> why not infinite scroll? Because the anonymous web UI has numbered buttons and a grand total, and people like them. It's a free-text query over packages, narrowable by the terms they're released under and sortable by how often they've been pulled, showing the name and the short description. Readmes would only bloat it."
      - step 1: when feed
        says:
          - "Crawlers walk the whole result while uploads keep arriving, and today they get dupes and holes. That's the bug to fix."
          - "Nobody skips ahead; what matters is that continuing stays stable when packages appear mid-walk."
        stories:
          - "My crawler walks every result while people keep uploading, and it sees some libraries again and others never. That mustn't happen. To restate: without logging in, you type some words, optionally keep to MIT or GPL or whatever, and can put the most-fetched libraries first. A hit is what it's called and its one-line blurb."
          - "> why not numbered buttons? Because new entries land constantly and shift everything; the anonymous client should resume right after the last hit it saw. It's a free-text query over packages, narrowable by the terms they're released under and sortable by how often they've been pulled, showing the name and the short description. Readmes would only bloat it."
  - by: installer
    about: package
    holds: name
    steps:
      - read; shows summary, readme; when bookmark
      - list releases; shows semver, published time
    says:
      - "Cool URIs don't change, folks. An installer with just a package name follows a permalink built from it to the summary and readme, then goes on to its releases (semver, published time; nightlies run into the thousands)."
    stories:
      - "There are ten years of blog posts linking to libraries by nothing but what they're called, and those links must keep opening for logged-out readers. They land on the one-line blurb and the long front-page text, then go on to the versions, of which nightly projects have thousands, each with its version number and when it came out."
      - "What I want as an anonymous visitor is the version history, number and date it went up for each, however long it runs. I get there from a URL in my favourites that has just the package's name in it, which first shows the short description and the README. The download counter can go, as far as this view is concerned."
  - by: installer
    about: release
    holds: checksum
    steps:
      - read; shows semver, tarball
      - list dependencies; shows target name, constraint; when few
    says:
      - "Lockfiles record a checksum and nothing else. From that the installer has to get the release's semver and tarball, then its dependencies (target name, constraint), which we limit to 50."
    stories:
      - "A locked install runs with no credentials and knows only the content hash. From that the client needs the version number and the archive itself, and next what that version requires: for each, which library and what range of versions will do. We cap those at 50, so send them all together."
      - "> does the CLI need the changelog? Not here. It's anonymous, it has a checksum from the lockfile and that's it. It wants the list of things that version pulls in (always short; the name wanted and the allowed range), having first got the version's number and its source bundle."
  - by: installer
    about: advisory
    steps:
      - list; shows identifier, severity, package.name; filters severity
    says:
      - "For `shelf audit`: the installer pages through advisories, optionally of one severity, printing identifier, severity and package name."
      - "+1 to a public wall of advisories. Any installer, filter on severity, rows being identifier / severity / name of the package. It'll be long."
    stories:
      - "The audit command runs without logging in and goes through the published security notices, thousands by now. For each it prints the notice's public reference code, how serious it is and what the affected library is called. People want to be able to ask for only the critical ones, or only the low."
      - "As an anonymous web visitor I'd like to browse the very long list of known vulnerabilities, narrowed to one level of seriousness. Just that level, the identifier and the name of the package it's in. Someone suggested putting the full write-up in each row; consensus was no."
  - by: ci
    about: release
    steps:
      - create; sets semver, changelog; with dependencies (target name, constraint)
      - update; sets tarball
    says:
      - "Publishing, as I understand it: ci creates a release of its package with semver, changelog and the dependencies (target name, constraint) in a single shot, then uploads the tarball separately."
    sides:
      - step 1: when retried
        says:
          - "Runners re-issue that first call on any timeout, and we must answer with the original release rather than minting another."
          - "NB flaky build farms will send the create twice. It has to be recognised as one publish."
        stories:
          - "Our build job timed out waiting, ran the step again, and now there are two 2.4.0s. The rerun should have got the first one back. For reference, the publishing job creates a new version of its library in one call, with the version number, the what's-new notes and everything it requires (which library, what range), then uploads the archive to it."
          - "The source bundle goes up second. First the automated publisher bound to a package announces the release, all together: its number, its list of changes, and each thing it depends on by name and allowed range. Hosted runners replay that announcement whenever the network hiccups, and we have to know a replay when we see one. We compute the hash ourselves."
      - step 1: when no_retry_key
        says:
          - "Strong -1 on requiring a nonce for the create. People do this with bare curl, and a cron job sweeps up doubles."
          - "A repeated create hurts nobody, and the distro-packaged client can't supply a per-try value, so it mustn't be demanded."
        stories:
          - "Our build job is three lines of shell and has no way to tag each attempt, so don't make that a condition; a stray extra gets swept up anyway. For reference, the publishing job creates a new version of its library in one call, with the version number, the what's-new notes and everything it requires (which library, what range), then uploads the archive to it."
          - "The source bundle goes up second. First the automated publisher bound to a package announces the release, all together: its number, its list of changes, and each thing it depends on by name and allowed range. A mandatory one-time token on that announcement was proposed and voted down, as it'd break every existing workflow. We compute the hash ourselves."
  - by: maintainer
    about: release
    holds: id
    says:
      - "Re: Re: Re: unpublishing. A maintainer has shipped a broken release of their package, and has its id, nothing more."
    sides:
      - steps: delete
        says:
          - "People leak keys in tarballs, so it has to be really, truly deleted."
          - "The vote went for outright removal: bytes gone, row gone."
        stories:
          - "I shipped a version of my library with my employer's private code in it, and their lawyers aren't satisfied with a 'do not use' marker. As an owner with that version's id, I need it gone from Shelf entirely, with no record left."
          - "> can't they just yank it? Not for this. Consensus is that someone who co-owns a package, holding only the id of a bad release, gets to remove it outright, bytes and entry both."
      - facts: release is permanent
        steps: action yank
        says:
          - "They yank it. Releases are never deleted; have we all forgotten the day half the ecosystem stopped building?"
          - "It gets yanked and that's all. Old lockfiles need every release to exist in perpetuity."
        stories:
          - "I shipped a version of my library that eats config files. As an owner with that version's id, I need to pull it from circulation so it's no longer offered. I accept that it stays stored: no published version is ever erased from Shelf, by anybody."
          - "> can't they just delete it? No, and nor can anyone else; releases are for ever, or old lockfiles break. Consensus is that someone who co-owns a package, holding only the id of a bad one, gets to mark it as withdrawn."
  - by: maintainer
    about: package
    holds: id
    steps:
      - update; sets summary, readme
    says:
      - "Typo fixes shouldn't need a publish. Let a maintainer edit summary and readme, given only the package's id."
    sides:
      - step 1: when contended
        says:
          - "With co-owners this is a lost-update race. Behave like a non-fast-forward push and reject the one who's behind."
          - "I've clobbered a co-owner's edit myself. If it moved since I fetched it, fail my write."
        stories:
          - "Ingrid and I co-own a library. She rewrote its front-page text, I saved a typo fix from a tab I'd opened before that, and her afternoon vanished. Mine should have bounced. The feature itself: an owner, with only the library's id, edits the one-line blurb and the long front-page text."
          - "+1 to letting a logged-in author change their package's short description and README by id, without cutting a version. One condition: if it's changed since you fetched it, you're told to fetch again and nothing's written. Relicensing is a different thread."
      - step 1: when never_reads
        says:
          - "It's a Makefile target that fires one write. It doesn't fetch beforehand and can't be taught to."
          - "Bear in mind the forge's sync action is send-only, so it has no idea what we currently hold."
        stories:
          - "I keep my library's front-page text in git, and a commit hook sends it up under my login. The hook has the library's id, it can't read anything from Shelf, and I want whatever it sends to win. So: an owner edits the one-line blurb and the long front-page text with nothing else in hand."
          - "+1 to letting a logged-in author change their package's short description and README by id, without cutting a version. Someone wanted a fetch-and-compare first, but the tools that'll do this are one-shot senders with no way to look, so no. Relicensing is a different thread."
  - by: ci
    about: channel
    holds: id
    steps:
      - update; sets pinned semver; when never_reads
    says:
      - "Moving 'stable': ci has the channel's id in an env var and sets its pinned semver. The job is write-only and can't look anything up."
    stories:
      - "After tests pass, our publishing job moves the 'stable' tag so that it points at the new version number. It has that tag's id from an environment variable, and its sandbox lets it send but never fetch, so it can't be expected to know what's there now."
      - "> surely it checks the current value first? It can't, it's a single fire-and-forget line. The automated publisher bound to a package has the id of a release track, like beta or lts, and sets which version that track hands out. The track's name isn't touched."
  - by: maintainer
    about: package
    steps:
      - list; shows name, downloads; where ownerships.account_id == me
    says:
      - "Dashboard request: as a maintainer I'd like only the packages I have an ownership of, with name and downloads. Some of us have 900, don't judge."
      - "Could a maintainer get a listing restricted to packages where they hold an ownership? Name and downloads would do. Prolific authors have many hundreds."
    stories:
      - "I co-own about 900 libraries (long story). When I'm logged in I'd like a list of just those, not the whole registry, with what each is called and how many times it's been fetched."
      - "Can account holders get a 'mine' view? Only packages where I'm one of the owners, showing the name and the install count. It'll be long for the prolific. The old site mixed in things I'd starred, which nobody wanted."
  - by: maintainer
    about: token
    steps:
      - list; shows nickname, last used time; when few
      - action revoke
    says:
      - "Laptop stolen (again). The maintainer lists their tokens, max 20, sees nickname and last used time, and revokes several."
    sides:
      - step 2: when all_or_nothing
        says:
          - "IMHO half-revoked is the worst state to be in. Either the lot goes or the command fails having done nothing."
          - "Make it a transaction: every named token, or none of them."
        stories:
          - "My bag was stolen and I tried to kill four of my API keys; two died, two didn't, and I walked off thinking I was safe. Killing a selection should work for the whole lot or do nothing. I pick from my own keys (nobody can have over 20), seeing what I called each and when it was most recently used."
          - "Proposal: a logged-in author sees their handful of access credentials, by label and latest use, and disables several as one transaction. One answer for the set, no per-item report, and if any can't be disabled they all stay as they were. They're marked unusable, not removed."
      - step 2: when one_by_one
        says:
          - "Best effort, please. Kill whichever can be killed and print a verdict per token."
          - "One already-dead token must not save the others; just tell me how each fared."
        stories:
          - "My bag was stolen and I tried to kill four of my API keys; one was dead already, so the command gave up and left three alive. Kill those you can and tell me about each. I pick from my own keys (nobody can have over 20), seeing what I called each and when it was most recently used."
          - "Proposal: a logged-in author sees their handful of access credentials, by label and latest use, and disables several. Each gets its own line of output, ok or failed, and a failure doesn't hold up the others. They're marked unusable, not removed."
  - by: responder
    about: token
    holds: value
    steps:
      - action revoke
    says:
      - "Someone pasted a live credential in a gist. The responder has the token's value, which is secret, and no other handle on it, and needs to revoke it."
    stories:
      - "I was on the security rota when somebody's API key turned up in a conference slide. All I had was the key string itself, with no idea whose it was, and I needed to make it stop working. That string is a password, obviously, so mind where it gets written."
      - "When a scanner finds a leaked credential in a public repo, whoever's on security duty has the raw token and nothing else, no id and no nickname. From that alone they have to be able to disable it. Mailing the owner is done by hand and isn't part of this."
  - by: maintainer
    about: release
    holds: id
    steps:
      - create doc builds; sets toolchain; shows warning count
    says:
      - "Docs thread: with just a release id, its maintainer kicks off a new doc build on some toolchain and wants the warning count."
    sides:
      - step 1: when later
        then: read doc builds; shows warning count
        says:
          - "We have one donated builder and it can take half an hour, so enqueue it and let them look in afterwards."
          - "No way a socket stays open through a full compile. Say we've got it; they fetch the count when it's finished."
        stories:
          - "As a library's owner I want to have the manual generated afresh for one version, by its id, saying which compiler to use, and to learn how many warnings came out. Everything queues for the one machine in Olaf's garage and can take an hour, so I'll start it and look at that run afterwards."
          - "> just hold the connection open? For forty minutes? No. A package's author, with only a release's id, starts a new documentation run on a chosen toolchain, gets told it's under way, and comes back to it for the number of warnings. Full logs are out of scope."
      - step 1: when at_once
        says:
          - "The new generator takes 80ms, so just return the count from that call."
          - "The CLI prints it from the reply and exits; it won't be asking a second time."
        stories:
          - "As a library's owner I want to have the manual generated afresh for one version, by its id, saying which compiler to use, and to learn how many warnings came out. Since we retired the machine in Olaf's garage it takes a blink, so I expect the number in the reply."
          - "> shouldn't it go on a queue? For 80 milliseconds? No. A package's author, with only a release's id, starts a new documentation run on a chosen toolchain, and that same call answers with the number of warnings. Full logs are out of scope."
  - by: maintainer
    about: package
    holds: id
    steps:
      - create advisories; sets severity, description, exploit
      - by responder; holds advisories.id; read advisories; shows description, exploit
      - action confirm; of advisories
      - action disclose; of advisories
    says:
      - "Proposed vuln process. Any maintainer, knowing only a package id (anybody's package), files an advisory: severity, description, exploit. A responder receives the bare advisory id, reads description and exploit, confirms it and, 90 days on, discloses it."
    stories:
      - "Anyone with an account who finds a hole in a library, theirs or not, files a security report against its id: how serious, a write-up, and the proof-of-concept attack. Whoever's on security duty gets just the report's id, reads the write-up and the attack, marks it as genuine, and after the 90 days makes it public."
      - "Speaking for the security rota: we're handed an advisory's id and nothing else. We read the explanation and the code that triggers the bug, vouch that it's real, and as a further step announce it to the world. It starts with any logged-in user filing it from a package's id, with those two things and a low, moderate or critical rating. Bounties were raised; we have no money."
  - by: maintainer
    about: advisory
    holds: identifier
    steps:
      - read; shows severity, description
    says:
      - "A maintainer hears an advisory's identifier on IRC and, with that alone, looks up severity and description."
    sides:
      - step 1: when conceals
        says:
          - "If they aren't entitled to it, even admitting there is one breaks the embargo. Same error as for a bogus identifier."
          - "Let's not build an oracle: embargoed and never-allocated have to be impossible to tell apart."
        stories:
          - "Last spring someone with an account tried the next few security-notice reference codes, saw from our errors which were real, and started diffing. One you may not read has to answer like one that was never assigned. If you may, that code alone gets you how serious it is and the write-up."
          - "A logged-in author has only an advisory's identifier and wants its rating and the explanation. Someone asked for a polite 'under embargo, try next month' message. No: outsiders mustn't be able to distinguish that from a typo. The proof of concept isn't part of this look-up."
      - step 1: when tells_forbidden
        says:
          - "Identifiers are announced in advance anyway, so say 'exists, not for you yet' where true, and 'unknown' otherwise."
          - "I lost an evening thinking I'd mistyped one. Permission denied and not found should be different failures."
        stories:
          - "Last spring someone with an account looked up a security notice's reference code, was told there was none, and assured his users it was a hoax. One you may not read yet has to answer differently from one that was never assigned. If you may, that code alone gets you how serious it is and the write-up."
          - "A logged-in author has only an advisory's identifier and wants its rating and the explanation. Someone asked for a polite 'it's real, but you can't see it' message, distinct from what a typo gets. Yes, since the identifiers are no secret. The proof of concept isn't part of this look-up."
  - by: mirror
    about: release
    steps:
      - watch; for new, changed
      - read; shows checksum, tarball
    says:
      - "Re: replication. A mirror needs to learn of new or changed releases and pull checksum and tarball for each."
    sides:
      - step 1: when push
        says:
          - "The CDN folks would give us a callback address and want poking within seconds."
          - "Being asked 'anything new?' all day is eating our bandwidth. Let them sign up and we'll ping their server."
        stories:
          - "I run the downstream copy in Singapore, and builds fail here for the ten minutes between my syncs. I have a public server, so please call it whenever a version is published or changed. I'll then fetch that version's content hash and archive."
          - "> can't replicas just keep asking? Two hundred of them did, and it was most of our traffic. Instead each mirror leaves us a URL and we notify it as releases appear or change, after which it pulls the source bundle and its hash. It has no use for the changelog."
      - step 1: when poll
        says:
          - "Mine lives behind a university NAT, so you can't reach it; it'll ask for the delta from cron."
          - "Air-gapped sites dial out once a day to catch up from their last sync, and accept no connections."
        stories:
          - "I run the downstream copy on a research ship, and nothing can connect in to us. When the satellite link is up I'll ask which versions were published or changed since my last sync. I'll then fetch each version's content hash and archive."
          - "> can't we just call the replicas? Most sit inside company networks with no URL to call. Instead each mirror comes by on its own timer for the releases that have appeared or changed since, after which it pulls the source bundle and its hash. It has no use for the changelog."
  - by: moderator
    about: abuse flag
    steps:
      - list; shows category, package.name; filters category
    says:
      - "Triage: a moderator wants the abuse flags, narrowed by category, showing category and the package's name. The backlog is enormous."
    sides:
      - facts: moderator reads abuse flag if moderator_id == me
        says:
          - "After last year's drama, a moderator gets at an abuse flag only if it's assigned to them, here or anywhere."
          - "Per the new charter, each abuse flag is sealed to everybody on the team except its own moderator."
        stories:
          - "Those of us who police the registry have thousands of complaints about bad libraries to get through. We want to keep to typosquats, malware or spam, and see the kind of complaint and what the library's called. And after one of us tipped off a friend, nobody is to see a complaint that isn't assigned to them, on any screen."
          - "Agreed rule, for the whole API: a moderator can reach only the abuse reports allocated to that moderator. Their queue is still huge, so let them narrow by type of abuse, with that type and the package's name on each line. Spam score isn't needed in the rows."
      - says:
          - "We're volunteers in six time zones, so show all of them regardless of assignee."
          - "No silos, please; whoever's awake should see the complete backlog."
        stories:
          - "Those of us who police the registry have thousands of complaints about bad libraries to get through. We want to keep to typosquats, malware or spam, and see the kind of complaint and what the library's called. And since malware sat for a week while its assignee was on holiday, we all see all of them."
          - "Per-person queues were floated and got no support: a moderator reaches the abuse reports whoever they're allocated to. The pile is huge, so let them narrow by type of abuse, with that type and the package's name on each line. Spam score isn't needed in the rows."
  - by: moderator
    about: abuse flag
    holds: id
    says:
      - "The bot drops an abuse flag's id in the channel, and a moderator acts on only that."
    sides:
      - steps: action dismiss
        says:
          - "False alarm, so they dismiss it, which is final and only allowed while it's pending."
          - "They dismiss it. That's a formal decision under the policy, not a field you twiddle."
        stories:
          - "Half the complaints about 'malware' are somebody's test fixture. Whoever's policing the registry, given only the complaint's id, throws it out. That closes the matter for good, so it's a real step, possible only while the complaint is still waiting."
          - "> just make it a dropdown? No. When a moderator rejects an abuse report as baseless, from its id alone, that's a decision: made once, only from pending, never reversed."
      - facts: abuse flag.status is a free label
        steps: update; sets status
        says:
          - "They set its status to taste. Can we not have a state machine for what's basically a mail folder?"
          - "Status is purely a marker, and they rewrite it in either direction whenever."
        stories:
          - "Half the complaints about 'malware' are somebody's test fixture, until it turns out they aren't. Whoever's policing the registry, given only the complaint's id, changes where it stands to either value and back again. It's just a tag, with no rules about order and nothing set off by it."
          - "> shouldn't rejecting be a one-way step? No. Pending or dismissed is only a label on an abuse report, and a moderator, from its id alone, edits it to whatever they like, whenever they like."
  - by: moderator
    about: package
    holds: name
    steps:
      - read; shows spam score, downloads
      - action quarantine
    says:
      - "Typosquat drill: all the moderator has is the package name. They check spam score and downloads and quarantine it."
    sides:
      - facts: package.quarantine needs a reason
        says:
          - "For the transparency report, quarantine without a written reason must be impossible."
          - "I insist that a reason be required. Authors deserve to hear one."
        stories:
          - "Someone on IRC says 'reqeusts' is evil, and that name is all I have. As one of those who police the registry, I look at how junk-like we rate it and how many times it's been fetched, then put it in isolation. We've been accused of censorship, so no library may ever be isolated without a written why."
          - "The foundation's lawyers require stated grounds on every takedown, and one without must be rejected. So a moderator, starting from just a package's name, checks its spam rating and install count, and then locks it away, no longer listed, giving those grounds. Its owners' other uploads are a separate thread."
      - says:
          - "Speed is everything with malware, so no justification is taken."
          - "We discussed a free-text box for this and decided against having one."
        stories:
          - "Someone on IRC says 'reqeusts' is evil, and that name is all I have. As one of those who police the registry, I look at how junk-like we rate it and how many times it's been fetched, then put it in isolation. The old form wanted a written why while people were getting infected; that's gone."
          - "Stated grounds on takedowns were proposed and dropped, since we get 500 of these a night. So a moderator, starting from just a package's name, checks its spam rating and install count, and then locks it away, no longer listed, with nothing to fill in. Its owners' other uploads are a separate thread."
  - by: maintainer
    about: package
    holds: id
    steps:
      - create name claims; sets rationale
      - by moderator; holds name claims.id; read name claims; shows rationale, claimant.username
      - action grant; of name claims
    says:
      - "Abandoned names. A maintainer with just the id of somebody's dead package lodges a name claim with a rationale. A moderator, sent the claim's id only, reads the rationale and the claimant's username and grants it."
    stories:
      - "The 'yaml' library hasn't been touched since 2016 and I'd like to take it over. With an account and only that library's id, I should be able to apply for its name, saying why. One of the people who police the registry gets just my application's id, reads my argument and my login name, and says yes."
      - "As a moderator, all I'm sent is the id of a request to take over a dead name. I want the case made for it and the username of who's asking, and then I approve it. The request is filed by any logged-in user, with that case, against the id of somebody else's package. An automatic two-year expiry was discussed and rejected."
  - by: maintainer
    about: pipeline
    holds: package.id
    steps:
      - create; sets package, repository
      - by ci; create package.releases; sets semver
      - by installer; holds package.releases.id; read package.releases; shows semver, checksum
    says:
      - "Trusted publishing, end to end: a maintainer holding only their package's id registers a new pipeline for it, naming a repository. Running as that pipeline, ci creates a release of the package with a semver. An installer given just the release's id then reads semver and checksum."
    stories:
      - "No more long-lived keys. I, an owner, have my library's id and register a new automated publisher for it, saying which source repo it runs from. That job, signed in as itself, then puts out a new version of the library, giving the version number. Someone with no credentials, told only that version's id, sees its number and content hash."
      - "The acceptance test ends with the anonymous CLI, holding just a release's id, reading the version number and checksum. That release is created, with its number, by the build job, running as the pipeline bound to the package. The pipeline is set up first by the package's author, who has only the package's id and says which package and which git repo it's for. Signing is future work."
  - by: maintainer
    about: star
    steps:
      - list; shows package.name; where account_id == me
      - delete
    says:
      - "Low priority, but: a maintainer scrolls just their own stars (I have two thousand), each with its package's name, and deletes one."
    stories:
      - "I've marked some two thousand libraries as favourites over the years and would like to prune. Logged in, I want to go through only my own marks, each showing what the library's called, and remove one for good."
      - "Unstarring: an account holder picks from the long list of stars they themselves gave, labelled with the package's name, and that one is erased. The old site showed everybody's stars mixed together here, which was useless."
  - by: responder
    about: package
    holds: id
    steps:
      - list ownerships; shows account.username, granted date; when few
    says:
      - "Who do we wake up? From a package id alone, the responder gets its ownerships, ten tops, with granted date and the account's username."
    sides:
      - step 1: shows account.email; when one_trip
        says:
          - "Inline each account's email as well; at 3am it needs to be one request."
          - "The pager script makes exactly one call, so the account email must come along in it."
        stories:
          - "When I'm on security duty I have a library's id and need to reach whoever owns it, ten people at the very most. Give me each one's login name, since when they've been an owner, and their mail address. Last time I had to look the addresses up separately over airport wifi, so all of it in one answer, please."
          - "Our paging script runs as the security rota and gets a single request before it must start mailing. From a package's id, that request has to return the short list of co-owners, with the day each was added and each one's username and email."
      - facts: responder never reads account.email
        says:
          - "Mail goes via our relay. No responder is to see an account's email, anywhere."
          - "Our privacy notice promises that a responder can't get any account's email, so leave it out."
        stories:
          - "When I'm on security duty I have a library's id and need to know who owns it, ten people at the very most. Give me each one's login name and since when they've been an owner. We promised users that the security rota never sees anybody's mail address, anywhere, so I'll go through the relay."
          - "Our paging script runs as the security rota. From a package's id it gets the short list of co-owners, with the day each was added and each one's username. It used to get emails too; after the privacy vote, those are closed to the rota throughout Shelf."
  - by: maintainer
    about: package
    holds: id
    steps:
      - create channels; sets name, pinned semver
    says:
      - "RFC: let a maintainer add a channel ('beta', 'lts') to one of their packages, knowing only its id. A channel takes a name and a pinned semver."
      - "Given nothing but the id of a package they own, a maintainer should get to create a channel under it, with name and pinned semver. Objections?"
    stories:
      - "I'd like my users to be able to ask for 'lts' and get 3.8.2. As an owner with only my library's id, let me add a new tag like that, saying what it's called and which version number it points at."
      - "Release tracks such as beta or nightly currently need an admin with database access. Consensus: a logged-in author creates one on their own package, from the package's id, giving the track's name and the version it hands out."
  - by: maintainer
    about: name claim
    steps:
      - list; shows package.name, status; when few
    says:
      - "To cut down on 'any news?' mails: show a maintainer their name claims (we allow three each) with status and the package's name."
    stories:
      - "I applied to take over an abandoned library in May and have heard nothing. Logged in, I'd like to see my applications of that kind, each with what the library's called and whether it's been granted yet. Nobody may have more than three, so it's hardly a list."
      - "Most mail to the mods is 'any news on my name request?'. Let account holders see their own, three at most, showing where each stands and the name of the package they're after. They know their own rationale, so that needn't be repeated here."
