version: 3
world: localization_platform
revision: 1
split: test
brief:
  - "Polyglot Harbor is where software companies get their interface text translated. The requests here were lifted from the top-voted threads on its community forum."
  - "Welcome to the Polyglot Harbor forum's 'v2 wishlist' board! Many companies share our localization service, along with the freelancers they hire. Staff pinned these posts as must-haves."
model:
  company:
    fields:
      name: required
  developer:
    fields:
      company: link, required
      handle: required
  reviewer:
    fields:
      company: link, required
      handle: required
  translator:
    fields:
      handle: required
      native language: string
      word rate: money
      payout email: label wallet
  project:
    fields:
      company: link, required
      name: required
      slug: required, unique
      showcased: boolean
      progress: number, server
  commission:
    fields:
      project: link, required
      translator: link, required
      locale: required
      agreed fee: money
    transitions:
      take: invited -> underway
      deliver: underway -> delivered
  phrase:
    also: source string
    fields:
      project: link, required
      key: required
      source text: required
      character limit: integer
      screenshot: binary, bulky
      engineering note: string
    transitions:
      retire: live -> retired, hides it
  translation:
    fields:
      phrase: link, required
      translator: link, required
      locale: required
      wording: required
      edited time: datetime, server
    transitions:
      submit: drafting -> submitted
      approve: submitted -> approved
      reject: submitted -> rejected
  question:
    fields:
      phrase: link, required
      body: required
      answer: string
  glossary:
    fields:
      company: link, required
      title: required
  term:
    fields:
      glossary: link, required
      headword: required
      definition: required
  ci token:
    also: token
    fields:
      project: link, required
      nickname: required
      last used: datetime, server
    transitions:
      revoke: enabled -> revoked
  bundle:
    fields:
      project: link, required
      format: json|xliff|po, required
      download url: string, server
  machine job:
    fields:
      project: link, required
      locale: required
      credits spent: integer, server
  preview:
    fields:
      share code: unique, server
      headline: required
      sample text: required
  bug report:
    fields:
      summary: required
      moderator: link
  moderator:
    fields:
      handle: required
  language request:
    fields:
      language: required
    transitions:
      ship: wished -> shipped
roles:
  developer:
    rules:
      reads project, glossary if company_id == me.company_id: "Devs: you get your company's projects and glossaries, zero visibility into other customers'."
      reads phrase, commission, ci token, bundle, machine job via project: "Phrases, commissions, CI tokens, bundles and machine jobs inherit that from their project."
      reads translation, question via phrase; reads term via glossary: "Translations and questions inherit from their phrase, terms from their glossary."
      never reads wallet: "Freelancers' wallet fields? Nope, devs can't see those."
      never writes translation.approve, translation.reject: "A dev can't approve or reject translations, sorry."
  reviewer:
    says: "In-house language lead at one company."
    rules:
      reads project, glossary if company_id == me.company_id: "Reviewers are walled into their employer's projects and glossaries."
      reads phrase, commission via project; reads translation, question via phrase; reads term via glossary: "The wall carries down: project to phrases and commissions, phrase to translations and questions, glossary to terms."
      never reads wallet, ci token: "CI tokens and wallet fields never show up for a reviewer."
  translator:
    says: "An outside freelancer who may work for many companies."
    rules:
      reads commission if translator_id == me: "Freelancers only see commissions addressed to them."
      reads project if commissions.translator_id == me; reads phrase via project; reads translation, question via phrase: "No commission on a project, no entry. With one (any status) you see the project, its phrases, and their translations and questions."
      writes translation if translator_id == me: "When it comes to translations, you can add or touch just the ones credited to you."
      reads translator.wallet if id == me; writes translator if id == me: "Translator profiles are browsable, but wallet fields and the edit button only work on yours."
      never reads ci token, machine job: "CI tokens and machine jobs are hidden from outsiders."
      never writes translation.approve, translation.reject: "And no, freelancers don't get to approve or reject a translation."
  pipeline:
    record: ci token
    says: "A build job, signed in with one project's CI token."
    rules:
      reads project if id == me.project_id; reads phrase, bundle if project_id == me.project_id; reads translation via phrase: "A pipeline is scoped to its token's project: that project, its phrases (with their translations) and its bundles."
      never reads commission, wallet: "Bots have no business with commissions or wallet fields, so they're blocked."
  lurker:
    anonymous: true
    says: "Logged-out visitor."
    rules:
      reads project if showcased == true: "Logged out, the only projects you'll find are the showcased ones."
      never reads phrase, translation, commission, ci token, glossary, wallet: "Lurkers get no phrases, translations, commissions, CI tokens, glossaries or wallet fields, period."
  moderator:
    says: "Polyglot Harbor's own community staff."
    rules:
      never reads phrase, translation, ci token, wallet: "FAQ: can mods read my phrases, translations, CI tokens or wallet fields? They cannot."
journeys:
  - by: developer
    about: project
    steps:
      - create; sets name, slug
      - create ci tokens; sets nickname
    says:
      - "[Onboarding] New developer here. All I want on day one: spin up a project (name + slug), then mint a CI token on it with a nickname. That's it, that's the post."
      - "Quickstart idea: developer makes a project, giving slug and name, and next adds a CI token to it under some nickname. +1 if you agree"
    stories:
      - "[Onboarding] First day as an engineer at a customer of yours. All I want: set up a new project for our app's strings, with what it's called and the short name that goes in URLs, then mint a credential on it for our build server, with a label so I know which is which. Our last vendor needed a sales call for this."
      - "+1. I write the code at our shop, and the second thing I do is issue a CI token and give it a friendly label like 'jenkins-prod'. The first is creating the project it belongs to: display name plus its unique url-friendly short name. Don't make me decide about the public showcase yet."
  - by: developer
    about: ci token
    holds: id
    says:
      - "HELP, intern leaked a CI token in a gist!! I'm a developer on the project and I've got the token's id."
    sides:
      - steps: delete
        says:
          - "Let me delete it. Like, nuked, row and all."
          - "I don't want it greyed out, I want it to not exist anymore."
        stories:
          - "HELP, intern pasted our build server's credential into a gist!! I'm an engineer on the team and I've got its id. I don't want it sitting in a list greyed out, I want it nuked, row and all, like it never existed."
          - "We rotate CI tokens weekly and dead ones would pile up forever if you only switched them off. As the one who writes our code, let me give a token's id and have it erased for good. Nobody audits these at our place."
      - facts: ci token is permanent
        steps: action revoke
        says:
          - "I need to revoke it. (Staff reply: right, and for SOC 2 no CI token can ever be deleted.)"
          - "Revoke is what I'm after; CI tokens have to stick around forever for the audit trail."
        stories:
          - "HELP, intern pasted our build server's credential into a gist!! I'm an engineer on the team, I've got its id, and I need it to stop working. (Staff reply: you can shut it off. It'll stay on record, because for SOC 2 none of those credentials can ever be erased, by anyone.)"
          - "TIL no CI token is ever wiped from the system, auditors want the full history. So when I retire an old build box, me being the one who writes our code, I give the token's id and pull its access, and it stays listed as no longer valid."
  - by: pipeline
    about: phrase
    steps:
      - create; sets key, source text
    says:
      - "On merge, our pipeline adds a pile of new phrases to its project, each with key and source text."
    sides:
      - step 1: when all_or_nothing
        says:
          - "Think DB transaction, please. 199 of 200 imported is a broken release; I'd rather have zero."
          - "One malformed entry should roll the entire import back. Half-synced branches are the worst."
        stories:
          - "199 strings out of 200 is a broken release; I'd honestly rather have zero. On merge our build job adds a pile of new strings to its project, each with its identifier (checkout.pay_button) and the original English. If one's bad, take none and we'll fix it and rerun."
          - "Our CI, signed in with its token, sends up all the new source strings from a branch: the lookup name the code uses, and the untranslated words. Last week it died halfway and freelancers started on half a feature. The batch should land whole or leave no trace. Pictures aren't part of this."
      - step 1: when one_by_one
        says:
          - "Why should one bad key sink 199 good ones?? Import what you can and name the losers."
          - "Best effort is fine by us, so long as the log can print pass/fail per phrase."
        stories:
          - "Why should one bad string sink 199 good ones?? On merge our build job adds a pile of new strings to its project, each with its identifier (checkout.pay_button) and the original English. Import what you can and name the losers."
          - "Our CI, signed in with its token, sends up all the new source strings from a branch: the lookup name the code uses, and the untranslated words. They've nothing to do with each other, so I just want a pass or fail for each in the job output. Our old tool rolled everything back and I hated it."
  - by: pipeline
    about: phrase
    holds: id
    steps:
      - update; sets source text
    says:
      - "Typo fixes: the pipeline has the phrase's id from our lockfile and replaces its source text."
    sides:
      - step 1: when never_reads
        says:
          - "It's a one-line shell step that shoots and exits. It can't download anything beforehand, don't make it."
          - "Git is our source of truth, and the runner has no way of looking at your copy first."
        stories:
          - "Typo fixes: it's a one-line shell step in our build job that shoots and exits. It has the string's id from our lockfile and replaces the original English. It can't download anything beforehand, so please don't make it."
          - "Someone upthread wants CI to check that a phrase hasn't changed before touching it. Ours can't, the runner is upload-only. Signed in with its token, it sends the string's id and the new untranslated words, and the repo wins, always."
      - step 1: when contended
        says:
          - "Parallel branches keep clobbering each other. If it changed after this run looked at it, fail my build!"
          - "Basically I want non-fast-forward protection: a run that saw an older state gets denied."
        stories:
          - "Parallel branches keep clobbering each other! Our build job has the string's id from the lockfile and replaces the original English, and yesterday a slow run put back a typo that a faster one had fixed. If the string changed after this run looked at it, fail my build."
          - "Our CI, signed in with its token, looks at a string by id, diffs it, and sends new untranslated words. A copywriter's run can sneak in between the look and the send. In that case ours should be turned away instead of winning. Length limits we don't touch here."
  - by: pipeline
    about: bundle
    steps:
      - create; sets format; shows download url
    says:
      - "At release time the pipeline has a fresh bundle built for its project in some format, and needs the download URL."
    sides:
      - step 1: when later
        then: read; shows download url
        says:
          - "With 60 locales that's a 15 min build lol. Just say 'on it' and we'll swing by for the URL."
          - "Ours is huge and connections die long before it's done, so kick it off and let us grab the result afterwards."
        stories:
          - "With 60 languages it's a 15 min job lol, and our runner kills any request after one. At release time our build job has a fresh package of its project's translations made, picking JSON, XLIFF or PO. Just say 'on it' and we'll swing by afterwards for the link to fetch it from."
          - "Our CI, signed in with its token, orders a new export package in the file type we need, goes off and runs the test suite while you grind away, then checks back on it for where to get the file. We used to have a human click Export and make coffee."
      - step 1: when at_once
        says:
          - "It takes milliseconds, so hand the URL right back. I refuse to write a wait loop."
          - "Our script makes exactly one call and expects the URL in what comes out."
        stories:
          - "At release time our build job has a fresh package of its project's translations made, picking JSON, XLIFF or PO. It takes you milliseconds, so hand back the link to fetch it from right there. I refuse to write a wait loop."
          - "Our CI is a dumb two-liner, signed in with its token: line one orders a new bundle in the file type we need, line two curls whatever address line one answered with. There's no line for checking back. The competitor's job queue is why we left them."
  - by: pipeline
    about: translation
    steps:
      - watch; for new, changed
      - read; shows locale, wording
    says:
      - "Feature request: our pipeline should find out whenever a translation in its project is added or edited, then grab the locale and wording."
    sides:
      - step 1: when push
        says:
          - "We've got a public trigger URL, just hit it when stuff happens!"
          - "Cron is so 2009. Ping our build server the second it happens."
        stories:
          - "We've got a public trigger URL, just hit it! Whenever a string in our project gets a new or edited rendering in some language, our build job should be told, and then it grabs which language it is and the translated words. Cron is so 2009."
          - "I want staging updated seconds after a freelancer saves. So call our server on each new or changed translation; our CI, signed in with its token, will then fetch the text and which language and region it's for. Who wrote it doesn't matter to the build."
      - step 1: when poll
        says:
          - "Self-hosted behind a corporate firewall, you'll never reach us. We'll ask nightly for the delta."
          - "Our runners are ephemeral with no address to ping, so each run asks what's different from last run."
        stories:
          - "Self-hosted behind a corporate firewall, you'll never reach us. Each night our build job asks which renderings of our strings into other languages were added or edited since the night before, then grabs which language each is and the translated words."
          - "Nice of you to offer callbacks, but our runners are throwaway VMs with no address. Our CI, signed in with its token, remembers where it got to and catches up on new or changed translations, then fetches the text and which language and region each is for."
  - by: developer
    about: project
    holds: slug
    steps:
      - list commissions.translator; shows handle, word rate; filters native language
      - create commissions; sets translator, locale, agreed fee
      - by translator; holds commissions.id; read commissions; shows locale, agreed fee, project.name
      - action take; of commissions
    says:
      - "How hiring should go IMO: developer knows only the project slug, browses the (giant) translator directory filtered on native language, seeing handle and word rate, and creates a commission with translator, locale, agreed fee. The translator gets a DM with only the commission id, sees locale, agreed fee and project name, and takes it."
    stories:
      - "How hiring should go IMO: I'm an engineer with only our project's short URL name. I browse the giant directory of freelancers, narrowed by mother tongue, seeing username and price per word, and offer one the job, saying who, which target language and what we'll pay. They get a DM with only the offer's id, see the language, the pay and what our project is called, and say yes."
      - "Freelancer here. I'm sent a commission id, nothing else; I look at which language it's into, the money, and the project's name, and accept. On the client's end, one of their coders started from just the project slug, paged through thousands of us filtered on first language, by screen name and what we charge a word, and set it up with me, that language and that sum. Beats agencies."
  - by: translator
    about: commission
    steps:
      - list; shows locale, project.name; where status == 'underway'; when few
      - action deliver
    says:
      - "Freelance translator, five clients. Gimme a lil list of only my underway commissions (can't juggle more than ten) with locale and project name, so I can pick one and mark it delivered."
      - "Bump. As a translator I have maybe six commissions underway. Show those and no others, project name + locale, and let me deliver whichever's done."
    stories:
      - "Freelancer, five clients. Gimme a lil list of only the jobs I've accepted and not yet handed in (nobody can juggle more than ten), with the target language and what the project's called, so I can pick one and mark it as handed in. Offers I haven't answered just clutter it."
      - "When I finish translating for a client I want to flag that commission as done and turned over. I'd choose it from just my in-progress ones, ten at the most, each showing the project's name and which language it's into. The money's not needed on that screen."
  - by: translator
    about: project
    holds: id
    steps:
      - list phrases; shows key, source text; search
    says:
      - "Editor sidebar: a translator opens a project by id and full-text searches its phrases, getting key and source text."
    sides:
      - step 1: when feed
        says:
          - "Devs sync new ones all day while I scroll and I keep getting déjà vu rows, or gaps. Make it stop."
          - "'Load more' needs to be rock solid even when fifty fresh phrases dropped in above me meanwhile."
        stories:
          - "Déjà vu rows, or gaps, all day long, because the client's coders sync new strings while I scroll. Make it stop! I'm a freelancer, I open a project by id and type words to hunt through its thousands of strings, getting each one's identifier and the original English."
          - "I translate for a game studio that adds strings every few minutes. From the project id I search for 'sword', see the lookup name and the untranslated words of each hit, and keep hitting 'more', which needs to pick up right after the last one I saw. Don't care how many there are."
      - step 1: when pages, counted
        says:
          - "My colleague and I split it up, 'you do pages 20-40', so we need page jumping and the total hits."
          - "Unpopular opinion: bring back 1 2 3 ... 87 links plus a result count. I like hopping around."
        stories:
          - "My colleague and I split it up, 'you do screens 20 to 40', so we need to hop straight to one and to know how many hits there are. We're freelancers: we open a project by id and type words to hunt through its strings, getting each one's identifier and the original English."
          - "I translate for a living and I quote by volume, so show me '3,118 results' and let me resume tomorrow by typing 63 in a box. From the project id I search its strings for 'sword' and see the lookup name and the untranslated words of each. Endless scroll was the worst part of v1."
  - by: translator
    about: phrase
    holds: id
    steps:
      - create translations; sets locale, wording
      - action submit; of translations
      - by reviewer; holds translations.id; read translations; shows wording, phrase.source text
      - action approve; of translations
    says:
      - "The happy path, for the newbies: translator has a phrase id, adds a translation (locale, wording), submits it. The reviewer's notification has the translation id and nothing more; they compare its wording with the phrase's source text and approve."
    stories:
      - "The happy path, for the newbies: a freelancer has a string's id, adds their rendering of it (which language, and the words), then sends it in for checking. The client's in-house language lead gets a notification with that rendering's id and nothing more, compares its words with the original English, and gives it the thumbs up."
      - "I'm the language lead at our company. I get only a translation id, read the translated text beside the untranslated words of its phrase, and sign it off. Before it reaches me the freelancer has created it from the phrase id, with text and target language, and as a second step handed it in. No more emailed spreadsheets!"
  - by: reviewer
    about: translation
    holds: id
    steps:
      - action reject
    says:
      - "Thread: rejecting. Reviewer has the id of a submitted translation and rejects it."
    sides:
      - facts: translation.reject needs a reason
        says:
          - "Drive-by rejections are SO rude. Make the reason compulsory. (Staff: done, it will be.)"
          - "Accepted answer: leaving the reason empty won't be allowed."
        stories:
          - "Drive-by thumbs-downs are SO rude. When the client's language lead turns down a rendering I've sent in, going by its id, they should have to say what's wrong with it. (Staff: done. Nobody will be able to turn one down without an explanation.)"
          - "In-house language lead here. I take the id of a handed-in translation and bounce it, and I'm glad a note on why is now compulsory for every bounce, whoever does it. Freelancers used to just send the same thing again."
      - says:
          - "I do 400 a day, please no 'tell us why' popup. (Staff: there won't be one.)"
          - "Feedback happens in our chat anyway, so it's a bare thumbs-down with no text."
        stories:
          - "I'm our company's language lead and I turn down 400 sent-in renderings a day, each by its id. Please, no 'tell us why' popup, my wrists can't take it. (Staff: there won't be one.)"
          - "Saw the petition for compulsory explanations, saw that staff said no, and I agree. As in-house language lead I take the id of a handed-in translation and bounce it, one click, nothing to type. If they want to know why they can DM me."
  - by: reviewer
    about: translation
    steps:
      - list; shows wording, phrase.key, translator.handle; filters locale; sort edited time; where status == 'submitted'
    says:
      - "My reviewer inbox should be submitted translations ONLY, filterable on locale, sortable on edited time. There are thousands. Per row: wording, phrase key, translator handle."
      - "Anyone else drowning? As reviewer I want the huge pile of translations trimmed to the submitted ones, with a locale filter and an edited time sort, showing translator handle, phrase key and wording."
    stories:
      - "I'm our company's language lead and my inbox should be ONLY the renderings that have been sent in and await a verdict. There are thousands. Let me keep to one language and order by when they were last touched. Per row: the translated words, the string's identifier, and the freelancer's username."
      - "Drafts and stuff I've already ruled on do not belong in an in-house language lead's queue! Just translations handed in for checking, pages of them, with the text, the screen name of who did it and the string's lookup name. I pick de-DE or whichever, and arrange by most recently changed. Their rates are irrelevant here."
  - by: translator
    about: translation
    holds: id
    steps:
      - update; sets wording; when contended
    says:
      - "Lost an hour's work, AGAIN. I'm a translator, I edit my translation's wording (by id) in two tabs, and the stale tab wins. That save should be blocked."
      - "When a translator changes the wording of their translation, id in the editor, and somebody else got an edit in since it was opened: error out, don't overwrite!"
    stories:
      - "Lost an hour's work, AGAIN. I'm a freelancer, I had one of my renderings open by its id in two tabs, polished the words in one, then absent-mindedly saved the other. The old version won. That second save should have been blocked."
      - "I translate on a laptop and a tablet. When I change the text of my own translation, by id, and it's been changed from the other device since this one loaded it, refuse and let me look. Someone suggested auto-merging; staff said no, thank goodness."
  - by: translator
    about: phrase
    holds: id
    steps:
      - create questions; sets body
      - by developer; holds questions.id; read questions; shows body, phrase.key
      - update questions; sets answer
      - by translator; read questions; shows answer
    says:
      - "Is 'Book' a noun or a verb?! A translator with the phrase id should be able to post a question (body). A developer gets only the question id, sees the body and the phrase key, fills in the answer, and the translator goes back and reads the answer."
    stories:
      - "Is 'Book' a noun or a verb?! A freelancer with the string's id should be able to post a query on it, just what they want to ask. One of the client's engineers gets only the query's id, sees what was asked and the string's identifier, and fills in the reply. Then the freelancer goes back and reads the reply."
      - "I write the code here. I'm pinged a question id, nothing else, look at what's being asked and the lookup name of the string it's about, and type in my response. The person translating raised it from the string's id, with only their text, and checks it again afterwards for what I said. This used to live in a chat channel nobody read."
  - by: developer
    about: phrase
    holds: id
    steps:
      - update; sets screenshot, character limit
    says:
      - "PSA: context = better results. As developer, take the phrase id, upload a screenshot and set the character limit."
      - "Could a developer please attach (upload) a screenshot plus a character limit to a phrase, given its id? Our buttons overflow in German."
    stories:
      - "PSA from an engineer: context = better results. Take the string's id, upload a picture of where it appears in your app, and set how long the translated text may be before it overflows the button. Our German stopped getting cut off overnight."
      - "I write our app's code, and for an existing string (I have its id) I want to put in the maximum number of letters that fit and attach an image of the screen. I'm not changing the English, only those two."
  - by: translator
    about: phrase
    holds: id
    says:
      - "Poll results are in on the phrase detail pane, the one you open by id."
    sides:
      - by: translator, reviewer
        steps: read; shows source text, engineering note
        says:
          - "One pane for translator and reviewer both: source text and engineering note."
          - "Reviewers and translators run the same editor, and either sees the engineering note under the source text."
        stories:
          - "Poll results: ONE detail pane for everybody, please don't build two. Freelancers and in-house language leads both open a string by its id and both see the original English and the coders' remark about it."
          - "I'm our language lead, and I want to be looking at the very same thing as the person we hired to translate when we're on a call: string id in, the untranslated words and the devs' comment out. Hiding that comment from outsiders was floated and voted down."
      - facts: translator never reads phrase.engineering note
        steps:
          - read; shows source text
          - by reviewer; holds id; read; shows source text, engineering note
        says:
          - "Translator sees source text but NEVER an engineering note (unreleased features in there!). Reviewer sees source text and engineering note."
          - "A reviewer gets source text plus engineering note. A translator gets source text; engineering notes are under NDA and can't reach them."
        stories:
          - "Poll results: the coders' remarks on strings leak unreleased features, so freelancers are NEVER to see those, anywhere. A freelancer opens a string by its id and gets the original English. An in-house language lead, also with just the id, gets the English and the remark."
          - "I'm our language lead. From a string's id I see the untranslated words plus the devs' comment. The outside people we hire to translate open it by id as well, for the untranslated words only; dev comments are kept from them on every screen, since the leak."
  - by: developer
    about: phrase
    holds: id
    steps:
      - action retire; when tells_conflict
    says:
      - "Cleanup script gripe: a developer retires a phrase by id, and 'already retired' looks just like 'no phrase with that id'. Those need to be two different errors."
    stories:
      - "Cleanup script gripe. I'm an engineer, I take a string out of use by its id, and 'it was already out of use' looks exactly like 'no string with that id'. The first is fine and the second means our lockfile's corrupt, so I need two different errors."
      - "When we drop a feature, I (I write the code) mark each of its strings as no longer live, one id at a time; they stay on file. Please tell me when an id is unknown, and tell me something else when the phrase is real but a teammate already did it. v1 just said 'failed'."
  - by: reviewer
    about: glossary
    steps:
      - create; sets title; with terms (headword, definition)
    says:
      - "Migrating from spreadsheets. Can a reviewer create a glossary with a title AND its starting terms (headword, definition) in a single shot?"
      - "Reviewer here: new glossary, title, all the terms bundled in the same save, each a headword and a definition. No empty shell first, thanks."
    stories:
      - "Migrating from spreadsheets. I'm our company's language lead, and I want to create our approved-vocabulary list, with what it's called AND its starting entries (the word, and what it means), in a single shot. Not an empty list and then eighty more clicks."
      - "In-house language lead here. A new glossary should be saved together with its first batch of words, each with its explanation, plus a heading for the whole thing like 'Brand voice'. One save. Our old tool left me with three half-filled ones."
  - by: reviewer
    about: glossary
    holds: id
    steps:
      - list terms; shows headword, definition; sort headword ascending
      - delete terms
    says:
      - "After the rebrand our glossary has 3,000 terms, lots obsolete. Reviewer has the glossary id, wants them sorted by headword (headword + definition visible), picks a dead one and deletes it."
    stories:
      - "After the rebrand our approved-vocabulary list has 3,000 entries, lots obsolete. I'm the company's language lead, I have the list's id, and I want to go through it A to Z by the word, seeing each word and what it means, then pick a dead one and bin it for good."
      - "Need to permanently remove 'synergy' from our glossary, please. As in-house language lead I'd start from the glossary id and page through the entries, thousands, alphabetically by the word being defined, with that word and its explanation showing, until I find it. The rest of the glossary stays."
  - by: developer
    about: project
    holds: id
    steps:
      - create machine jobs; sets locale
    says:
      - "Pre-translating: developer, with the project id, starts a machine job for a locale."
    sides:
      - step 1: when retried
        says:
          - "My HTTP lib auto-retried on a blip and burned $300 of credits TWICE. Same attempt should mean same job."
          - "These cost real money, and our proxy replays requests that stall. A replay can't be allowed to start another."
        stories:
          - "My HTTP lib auto-retried on a blip and we burned $600 instead of $300. Same attempt should mean same run! I'm an engineer; with the project's id I kick off an automatic pre-translation into one language, and that's the call it repeated."
          - "I write the code here, and I start a machine job from a project id, saying which language and region. Each one costs real money. On hotel wifi I never know if the request landed, so let me send it again without paying again. I don't need the cost shown back."
      - step 1: when no_retry_key
        says:
          - "Re-runs are free no-ops, so please don't force some nonce on us, our no-code tool can't produce one."
          - "Starting it twice hurts nothing. Keep it curl-simple, without a mandatory dedupe thingy."
        stories:
          - "Our no-code tool can't produce a nonce, so please don't force one on us. I'm an engineer; with the project's id I kick off an automatic pre-translation into one language. If it fires again, so what, a re-run finds nothing left to do and costs nothing."
          - "Saw the thread demanding a unique tag on every attempt in case of repeats. No thanks, my button can only send fixed values. I write the code here, and I start a machine job from a project id, saying which language and region, and that has to be enough."
  - by: developer
    about: project
    holds: slug
    steps:
      - read; shows name, progress
    says:
      - "CLI status command: developer passes a slug, nothing else, and gets the project's name and progress."
    sides:
      - step 1: when conceals
        says:
          - "Slugs are product codenames! From another company, probing ours has to look no different than probing gibberish."
          - "A journalist confirmed our secret app by guessing its slug. Not-yours should be a perfect imitation of not-there."
        stories:
          - "Our projects' short URL names are product codenames! An engineer at another company who tries ours must get just what gibberish gets. For our own engineers the CLI should take that short name, nothing else, and print what the project's called and how far along the translating is."
          - "I write the code here and run `harbor status <slug>` for the project's name and percent done. A rival confirmed our unannounced product by noticing that its slug gave a different error from a made-up one. Close that hole, please. The showcase flag isn't needed in the output."
      - step 1: when tells_forbidden
        says:
          - "Spent 2 hrs hunting a typo when I was just logged into the wrong company. Say 'no access' when it's that, 'missing' when it's missing."
          - "Consultants switch accounts a lot, so someone else's slug and a nonexistent slug should fail differently."
        stories:
          - "Spent 2 hrs hunting a typo when I was just logged into the wrong company. Say 'no access' when it's that and 'missing' when it's missing. I'm an engineer; the CLI takes a project's short URL name, nothing else, and prints what it's called and how far along the translating is."
          - "I write the code here and run `harbor status <slug>` for the project's name and percent done. Our slugs are no secret, and my wrapper needs to branch: someone else's project means switch accounts, no such project means fix the config. So those can't be the same error."
  - by: lurker
    about: project
    steps:
      - list; shows name, progress, company.name; sort progress
    says:
      - "Long-time lurker, no account. I'd love to page through the hundreds of showcased projects ordered on progress, with name, progress and company name."
      - "Leaderboard when? Any lurker could see all the showcased projects (there are loads), sorted by progress: company name, project name, progress."
    stories:
      - "Never made an account, never will. I'd love to page through the hundreds of projects you put on public display, ranked by how far along the translating is, with that figure, what each is called, and the name of the business behind it."
      - "Could logged-out folks get a leaderboard? All the showcased projects, a screenful at a time since there are loads, ordered by percent done. Show the percentage, the project's name and which firm owns it. The old one was a screenshot someone updated monthly."
  - by: lurker
    about: preview
    holds: share code
    steps:
      - read; shows headline, sample text
    says:
      - "My boss won't sign up, so she's a lurker with only a share code, and needs that preview's headline and sample text."
    sides:
      - step 1: when bookmark
        says:
          - "It's all public marketing copy. Just give me a clickable link with the code in it to drop into chat."
          - "Nothing hush-hush about codes; she wants to pin the tab and have the address bring it back."
        stories:
          - "My boss won't sign up. All she has is the code for a sneak peek I made, and she needs its title line and the example copy. It's public marketing stuff, so just give me a clickable link with the code in it to drop into chat."
          - "We print the preview's code on conference flyers, so it's hardly private. People who aren't logged in should be able to save an address containing it and come back any time for the big heading and the snippet of text. They have nothing else to go on."
      - facts: preview.share code is secret
        says:
          - "That code is the only lock on embargoed copy, and I found ours in an analytics dashboard of visited URLs. Yikes."
          - "Share codes are secrets, folks. They can't end up in referrers or CDN logs."
        stories:
          - "Found the code for our sneak peek in an analytics dashboard of visited URLs. Yikes: that code is the only lock on embargoed copy, so it can never end up in such places. My boss, who won't sign up, has just the code and needs the title line and the example copy."
          - "Journalists don't log in; they type the preview's code we gave them, nothing else, and see the big heading and the snippet of text. Anyone holding one of those codes can read our launch early, so treat them like passwords and keep them out of browser histories. We used to mail PDFs."
  - by: moderator
    about: bug report
    steps:
      - list; shows summary; search
    says:
      - "[Meta] Before replying, a moderator keyword-searches the mountain of bug reports and skims each summary."
    sides:
      - facts: moderator reads bug report if moderator_id == me
        says:
          - "People paste confidential stuff in those, so each mod is locked out of any bug report that isn't assigned to them as its moderator."
          - "Heads up, mods can now access a bug report only when they're the moderator on it."
        stories:
          - "[Meta] People paste confidential stuff when they tell us something's broken, so each of us on the community staff is now locked out of any such report that isn't assigned to us, everywhere. Before replying I type a few keywords to hunt through mine, still a mountain, and skim the one-line gist of each."
          - "Mod here. I search bug reports by whatever words come to mind and page through the short descriptions. If you're wondering why I can't find yours: we can only ever open the ones we've personally been put in charge of. It used to be one big shared pile."
      - says:
          - "Has to span every mod's reports or we'd never catch dupes."
          - "Doesn't matter which mod picked one up, they all need to be in there."
        stories:
          - "[Meta] We'd never catch dupes if each of us on the community staff saw only our own. So before replying I type a few keywords to hunt through the whole mountain of things people have reported broken, whoever they're assigned to, and skim the one-line gist of each."
          - "Mod here. I search bug reports by whatever words come to mind and page through the short descriptions, my teammates' as well as mine. Someone proposed fencing us into the ones we're in charge of, and it was shot down."
  - by: moderator
    about: language request
    holds: id
    says:
      - "Re: Faroese when?? A moderator has the id of the language request."
    sides:
      - steps: action ship
        says:
          - "They ship it, which is a real one-way event that only works on a wished one."
          - "When support lands they hit Ship. It emails every voter, so once only and no going back."
        stories:
          - "Re: Faroese when?? Today! One of us on the community staff takes the id of your plea for it and marks it as launched. That's a real one-way event, it only works on something still being wished for, and there's no un-launching."
          - "Mod here. Please stop asking us to undo it: when I declare a language request delivered, from its id, that's a formal step that happens once, and the system refuses a second go. Vote counts from the old board weren't carried over."
      - facts: language request.status is a free label
        steps: update; sets status
        says:
          - "Status is just flair, people. Mods swap it to anything, whenever."
          - "They edit the status like any tag; don't read a workflow into it."
        stories:
          - "Re: Faroese when?? Don't read much into 'wished' or 'shipped' on your plea for it, people, it's just flair. Any of us on the community staff takes its id and swaps that to anything, whenever, and back."
          - "Mod here. There's no workflow behind where a language request stands; a proper launch button was proposed and dropped. I take its id and edit the value like any other field. Yesterday I set Klingon to shipped for a laugh and set it back after lunch."
  - by: translator
    about: translator
    steps:
      - read; shows word rate, payout email; where id == me
      - update; sets word rate, payout email
    says:
      - "Inflation, y'all. Where does a translator view their own word rate and payout email, and change both?"
      - "Solved: on your own translator profile you'll be able to see payout email and word rate, and edit the pair."
    stories:
      - "Inflation, y'all. I'm a freelancer: where do I see what I'm currently charging per word and which address my money gets sent to, on my own profile, and then change both? In v1 I had to open a support ticket."
      - "I translate for several clients and I've just switched PayPal accounts. Let me pull up my own details, the mailbox I'm paid at and my price a word, and put in new values for the two of them. My screen name stays as it is."
