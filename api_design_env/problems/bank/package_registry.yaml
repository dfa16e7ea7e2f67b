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
      yank: available -> yanked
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
      - step 1: when pages
        says:
          - "Please keep `--page 12` working, along with the 'N packages found' line."
          - "FWIW I routinely skip to the final page to find obscure stuff, so I need to be told the hit count and be able to go there."
      - step 1: when feed
        says:
          - "Crawlers walk the whole result while uploads keep arriving, and today they get dupes and holes. That's the bug to fix."
          - "Nobody skips ahead; what matters is that continuing stays stable when packages appear mid-walk."
  - by: installer
    about: package
    holds: name
    steps:
      - read; shows summary, readme; when bookmark
      - list releases; shows semver, published time
    says:
      - "Cool URIs don't change, folks. An installer with just a package name follows a permalink built from it to the summary and readme, then goes on to its releases (semver, published time; nightlies run into the thousands)."
  - by: installer
    about: release
    holds: checksum
    steps:
      - read; shows semver, tarball
      - list dependencies; shows target name, constraint; when few
    says:
      - "Lockfiles record a checksum and nothing else. From that the installer has to get the release's semver and tarball, then its dependencies (target name, constraint), which we limit to 50."
  - by: installer
    about: advisory
    steps:
      - list; shows identifier, severity, package.name; filters severity
    says:
      - "For `shelf audit`: the installer pages through advisories, optionally of one severity, printing identifier, severity and package name."
      - "+1 to a public wall of advisories. Any installer, filter on severity, rows being identifier / severity / name of the package. It'll be long."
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
      - step 1: when no_retry_key
        says:
          - "Strong -1 on requiring a nonce for the create. People do this with bare curl, and a cron job sweeps up doubles."
          - "A repeated create hurts nobody, and the distro-packaged client can't supply a per-try value, so it mustn't be demanded."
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
      - facts: release is permanent
        steps: action yank
        says:
          - "They yank it. Releases are never deleted; have we all forgotten the day half the ecosystem stopped building?"
          - "It gets yanked and that's all. Old lockfiles need every release to exist in perpetuity."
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
      - step 1: when never_reads
        says:
          - "It's a Makefile target that fires one write. It doesn't fetch beforehand and can't be taught to."
          - "Bear in mind the forge's sync action is send-only, so it has no idea what we currently hold."
  - by: ci
    about: channel
    holds: id
    steps:
      - update; sets pinned semver; when never_reads
    says:
      - "Moving 'stable': ci has the channel's id in an env var and sets its pinned semver. The job is write-only and can't look anything up."
  - by: maintainer
    about: package
    steps:
      - list; shows name, downloads; where ownerships.account_id == me
    says:
      - "Dashboard request: as a maintainer I'd like only the packages I have an ownership of, with name and downloads. Some of us have 900, don't judge."
      - "Could a maintainer get a listing restricted to packages where they hold an ownership? Name and downloads would do. Prolific authors have many hundreds."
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
      - step 2: when one_by_one
        says:
          - "Best effort, please. Kill whichever can be killed and print a verdict per token."
          - "One already-dead token must not save the others; just tell me how each fared."
  - by: responder
    about: token
    holds: value
    steps:
      - action revoke
    says:
      - "Someone pasted a live credential in a gist. The responder has the token's value, which is secret, and no other handle on it, and needs to revoke it."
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
      - step 1: when at_once
        says:
          - "The new generator takes 80ms, so just return the count from that call."
          - "The CLI prints it from the reply and exits; it won't be asking a second time."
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
      - step 1: when tells_forbidden
        says:
          - "Identifiers are announced in advance anyway, so say 'exists, not for you yet' where true, and 'unknown' otherwise."
          - "I lost an evening thinking I'd mistyped one. Permission denied and not found should be different failures."
  - by: mirror
    about: release
    steps:
      - watch
      - read; shows checksum, tarball
    says:
      - "Re: replication. A mirror needs to learn of new or changed releases and pull checksum and tarball for each."
    sides:
      - step 1: when push
        says:
          - "The CDN folks would give us a callback address and want poking within seconds."
          - "Being asked 'anything new?' all day is eating our bandwidth. Let them sign up and we'll ping their server."
      - step 1: when poll
        says:
          - "Mine lives behind a university NAT, so you can't reach it; it'll ask for the delta from cron."
          - "Air-gapped sites dial out once a day to catch up from their last sync, and accept no connections."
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
      - says:
          - "We're volunteers in six time zones, so show all of them regardless of assignee."
          - "No silos, please; whoever's awake should see the complete backlog."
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
      - facts: abuse flag.status is a free label
        steps: update; sets status
        says:
          - "They set its status to taste. Can we not have a state machine for what's basically a mail folder?"
          - "Status is purely a marker, and they rewrite it in either direction whenever."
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
      - says:
          - "Speed is everything with malware, so no justification is taken."
          - "We discussed a free-text box for this and decided against having one."
  - by: maintainer
    about: package
    holds: id
    steps:
      - create name claims; sets rationale
      - by moderator; holds name claims.id; read name claims; shows rationale, claimant.username
      - action grant; of name claims
    says:
      - "Abandoned names. A maintainer with just the id of somebody's dead package lodges a name claim with a rationale. A moderator, sent the claim's id only, reads the rationale and the claimant's username and grants it."
  - by: maintainer
    about: pipeline
    holds: package.id
    steps:
      - create; sets package, repository
      - by ci; create package.releases; sets semver
      - by installer; holds package.releases.id; read package.releases; shows semver, checksum
    says:
      - "Trusted publishing, end to end: a maintainer holding only their package's id registers a new pipeline for it, naming a repository. Running as that pipeline, ci creates a release of the package with a semver. An installer given just the release's id then reads semver and checksum."
  - by: maintainer
    about: star
    steps:
      - list; shows package.name; where account_id == me
      - delete
    says:
      - "Low priority, but: a maintainer scrolls just their own stars (I have two thousand), each with its package's name, and deletes one."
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
      - facts: responder never reads account.email
        says:
          - "Mail goes via our relay. No responder is to see an account's email, anywhere."
          - "Our privacy notice promises that a responder can't get any account's email, so leave it out."
  - by: maintainer
    about: package
    holds: id
    steps:
      - create channels; sets name, pinned semver
    says:
      - "RFC: let a maintainer add a channel ('beta', 'lts') to one of their packages, knowing only its id. A channel takes a name and a pinned semver."
      - "Given nothing but the id of a package they own, a maintainer should get to create a channel under it, with name and pinned semver. Objections?"
  - by: maintainer
    about: name claim
    steps:
      - list; shows package.name, status; when few
    says:
      - "To cut down on 'any news?' mails: show a maintainer their name claims (we allow three each) with status and the package's name."
