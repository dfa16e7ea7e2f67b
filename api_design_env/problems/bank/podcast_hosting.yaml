version: 3
world: podcast_hosting
revision: 1
split: validation
brief:
  - "Welcome to Earshot, the home for your podcast! Below are the emails we drip out to new sign-ups. Marketing has already sent them, so engineering had better make them true."
  - "Earshot hosts podcasts, sells their ad breaks and runs their paid memberships. Everything it does is promised somewhere in these onboarding emails."
model:
  podcaster:
    fields:
      name: required
  show:
    fields:
      title: required
      slug: required, unique
      genre: comedy|history|crime|science, required
      blurb: string
      artwork: binary, bulky
      audience size: integer, server
      lifetime earnings: money, server, label takings
  host seat:
    fields:
      show: link, required
      podcaster: link, required
  editor:
    fields:
      name: required
      day rate: money
  episode:
    fields:
      show: link, required
      editor: link
      title: required
      audio: binary, bulky
      notes: string
      season: integer
      premium: boolean
      preview code: unique, server
      downloads: integer, server
      release date: date, server
    transitions:
      deliver: raw -> polished
      publish: raw|polished -> published
      unpublish: published -> shelved
  transcript:
    fields:
      episode: link, required
      language: english|spanish|hindi, required
      full text: string, server, bulky
  playlist:
    fields:
      show: link, required
      name: required
  playlist entry:
    fields:
      playlist: link, required
      episode: link, required
      position: integer, required
  listener:
    fields:
      display name: required
      email: string
  subscription:
    permanent: true
    fields:
      show: link, required
      listener: link, required
      tier: fan|superfan, required
      start date: date, server
    transitions:
      cancel: paying -> cancelled
  voicemail:
    fields:
      show: link, required
      listener: link, required
      topic: required
      recording: binary, bulky
    transitions:
      archive: fresh -> archived
  sponsor:
    fields:
      brand: required
  ad deal:
    fields:
      show: link, required
      sponsor: link, required
      script: required
      fee: money, required
      deal number: unique, server
      impressions: integer, server
    transitions:
      accept: pitched -> accepted
  cashout:
    permanent: true
    fields:
      show: link, required
      amount: money, required
roles:
  browser:
    anonymous: true
    says: "Anybody on the web, or their podcast app."
    rules:
      reads episode if status == 'published' and premium == false: "The open web hears an episode only when it's published and isn't premium."
      never reads takings, episode.preview code, listener, subscription, voicemail, ad deal: "Your takings fields, preview codes, listeners, subscriptions, voicemails and ad deals? Never public."
  podcaster:
    rules:
      reads show if host_seats.podcaster_id == me; reads episode, playlist, subscription, voicemail, ad deal, cashout via show; reads transcript via episode; reads playlist entry via playlist: "Your studio holds exactly the shows where you have a host seat, with their episodes, playlists, subscriptions, voicemails, ad deals and cashouts, right down to the episodes' transcripts and the playlists' playlist entries."
  editor:
    says: "A freelancer from our marketplace."
    rules:
      reads episode if editor_id == me: "Relax: an editor can get into an episode only if you've made them its editor."
      never reads takings, ad deal: "Takings fields and ad deals stay backstage."
      never writes episode.publish: "And they can't publish an episode."
  listener:
    rules:
      reads subscription, voicemail if listener_id == me; reads listener if id == me: "Your listener profile, subscriptions and voicemails are yours, and other fans' are invisible to you."
      reads episode if status == 'published': "No spoilers: signed-in listeners see an episode only while it's published."
      never reads takings, ad deal, episode.preview code: "Fans aren't shown takings fields, ad deals or preview codes."
  sponsor:
    rules:
      reads ad deal if sponsor_id == me: "Rest easy, a sponsor sees its own ad deals and never a rival brand's."
      never reads takings, listener: "We don't hand brands any listeners or takings fields."
      never writes ad deal.accept: "Accepting an ad deal is the host's call, not the brand's."
journeys:
  - by: podcaster
    about: show
    steps:
      - list; shows title, audience size; when few
      - update; sets blurb, artwork
    says:
      - "Subject: Say hello to your studio! Hi podcaster, your two or three shows are waiting, each with title and audience size. Pick one, write its blurb and upload artwork."
  - by: podcaster
    about: show
    holds: id
    steps:
      - create episodes; sets title, audio
    says:
      - "Subject: Mic check. Your show's id is all a podcaster needs to add a first episode: give it a title and drop in the audio."
    sides:
      - step 1: when retried
        says: ["Café wifi? If our uploader has another go, you'll still get a single episode and use your allowance once.", "Dropped connection, automatic do-over, zero duplicates. That's a promise."]
      - step 1: when no_retry_key
        says: ["Any recorder can send it, even ones that can't add an anti-duplicate tag. Spare drafts cost you nothing!", "Ended up with two? No biggie. We'd never make your gear label each attempt."]
  - by: podcaster
    about: episode
    holds: id
    steps:
      - list editor; shows name, day rate; sort day rate
      - update; sets editor
      - by editor; holds id; update; sets audio
      - action deliver
    says:
      - "Subject: Hate your ums? Podcaster, bring an episode's id, browse our thousands of editors ordered by day rate (name and rate shown) and make one its editor. They get just the id, upload cleaner audio and deliver it."
  - by: editor
    about: episode
    steps:
      - list; shows title, show.title; where status == 'raw'; when few
      - read; shows audio, notes
    says:
      - "Subject: Your first gig. Dear editor, your to-do list is only your raw episodes, ten at a time at the very most, with each title and its show's title. Open one for the audio and notes."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - update; sets notes
    says:
      - "Subject: Links, credits, corrections. A podcaster can rewrite an episode's notes any time from its id."
    sides:
      - step 1: when contended
        says: ["Co-host saved while you were typing? We'll stop you before you wipe their work.", "Writing as a duo is safe, because a save from an older copy gets turned away."]
      - step 1: when never_reads
        says: ["Do it right from your audio app's export button, which sends without ever fetching a thing.", "Our phone shortcut fires your text straight in. It can't load the episode first, and needn't!"]
  - by: podcaster
    about: episode
    holds: preview code
    steps:
      - read; shows title, audio
    says:
      - "Subject: Sneak a listen. Given nothing but a preview code, a podcaster on the show can pull up that episode's title and audio."
    sides:
      - step 1: when bookmark
        says: ["The code's no secret, so it sits in a handy link you can pin in your team chat.", "Star the page! Its address has the code built in and works every time."]
      - facts: episode.preview code is secret
        says: ["A preview code is the key to your scoop, so we keep it well clear of links and logs.", "Psst: we protect preview codes just like your password."]
  - by: podcaster
    about: episode
    holds: id
    steps:
      - action publish; when tells_conflict
      - by listener; holds id; read; shows title, audio
      - create show.voicemails; sets topic, recording
    says:
      - "Subject: Go live! Podcaster, publish with the episode's id (we'll tell 'already out' from 'can't find it'). A listener, notified with only that id, gets title and audio, then leaves its show a voicemail with a topic and recording."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - create transcripts; sets language; shows full text
    says:
      - "Subject: Be readable. With an episode's id, a podcaster orders a brand-new transcript in a language and gets the full text."
    sides:
      - step 1: when later
        then: read transcripts; shows full text
        says: ["Our robots need about as long as the episode runs, so swing by afterwards.", "Go record something! It'll be there to collect in half an hour."]
      - step 1: when at_once
        says: ["We did the listening at upload, so the words come right back with your click.", "Blink and it's there, in the very same response. Nothing to come back for."]
  - by: podcaster
    about: show
    holds: id
    steps:
      - list episodes; shows title, season
      - update episodes; sets season
    says:
      - "Subject: Moving in with 900 episodes? From the show's id, a podcaster sees each one's title and season, ticks a stack and sets their season."
    sides:
      - step 2: when all_or_nothing
        says: ["You'll never be left half-renumbered: it's the whole stack or no change.", "One snag and we put everything back just as you had it."]
      - step 2: when one_by_one
        says: ["If a couple misbehave we'll point them out and carry on with the others.", "You get a thumbs up or down per episode, and the ups stick."]
  - by: podcaster
    about: show
    holds: id
    steps:
      - list episodes; shows title, downloads; sort downloads; filters release date range
    says:
      - "Subject: What's landing? Take your show's id, podcaster, choose a from and to release date, and rank that whole back catalogue of episodes on downloads, with title and downloads."
  - by: podcaster
    about: show
    holds: id, playlists.playlist entries.episode.id
    steps:
      - create playlists; sets name; with playlist entries (episode, position)
    says:
      - "Subject: Give newbies a 'Start here'. Armed with the ids of the show and some episodes, a podcaster saves a playlist's name and its playlist entries (episode, position) in one swoop."
  - by: podcaster
    about: episode
    holds: id
    steps:
      - action unpublish
    says:
      - "Subject: Said something you shouldn't? A podcaster can unpublish an episode using its id."
    sides:
      - facts: episode.unpublish needs a reason
        says: ["You'll need to include a reason, as the directories demand one.", "Just one required box: your reason."]
      - says: ["Why? That's your business, and there's no box for it.", "You owe us no explanation and we won't take one."]
  - by: podcaster
    about: voicemail
    steps:
      - list; shows topic, listener.display name
    says:
      - "Subject: You've got fan mail. A podcaster's inbox gathers voicemails from all their shows, with the topic and the listener's display name."
    sides:
      - step 1: when feed
        says: ["Scroll forever! Even as more pour in, you won't see one twice or miss one.", "Going viral mid-read won't shuffle your spot in the stream."]
      - step 1: when pages
        says: ["See how many you have, and zip to page 12 or any other.", "It's laid out in numbered pages with a running total, so start wherever you like."]
  - by: podcaster
    about: voicemail
    holds: id
    says:
      - "Subject: Inbox zero. Finished with a voicemail? Podcaster, grab its id."
    sides:
      - steps: delete
        says: ["Hit delete and that voice is off our servers for all time.", "Delete really means delete around here."]
      - facts: voicemail is permanent
        steps: action archive
        says: ["Archive it! Each is your proof of consent to air, so none can ever be erased.", "Tap archive. We hold on to every voicemail, always."]
  - by: podcaster
    about: subscription
    holds: id
    steps:
      - read; shows tier, listener.display name
    says:
      - "Subject: Your first supporter! We send the podcaster the subscription's id, good for its tier and the listener's display name."
    sides:
      - step 1: shows listener.email; when one_trip
        says: ["The listener's email is bundled in too, all in one load so you can thank them on air without a pause.", "Plus their email, and it takes just one quick request for the lot."]
      - facts: podcaster never reads listener.email
        says: ["One thing podcasters never get, anywhere: a listener's email.", "We've sworn to fans that no podcaster will see their email."]
  - by: podcaster
    about: subscription
    steps:
      - watch
      - read; shows tier, status
    says:
      - "Subject: Automate your perks. A podcaster's community bot can keep up with new and changed subscriptions, looking up tier and status."
    sides:
      - step 1: when push
        says: ["Tell us where it lives and we'll knock the instant someone joins.", "We'll shout to your bot's server right away, so fans are let in within seconds."]
      - step 1: when poll
        says: ["No server for us to reach? No problem: it just asks what's happened lately.", "It runs on your home computer, out of our reach, and drops by for updates since its previous visit."]
  - by: podcaster
    about: show
    holds: id
    steps:
      - read; shows lifetime earnings
      - create cashouts; sets amount; when retried
    says:
      - "Subject: Payday! By show id, a podcaster admires lifetime earnings and makes a cashout for an amount. If your app stutters and sends it again, it's still paid only once."
  - by: sponsor
    about: show
    steps:
      - list; shows title, audience size; filters genre; sort audience size
      - create ad deals; sets script, fee
      - by podcaster; holds ad deals.id; read ad deals; shows script, fee, sponsor.brand
      - action accept; of ad deals
    says:
      - "Subject: Meet your audience. Sponsor, explore our huge roster of shows, slimmed to a genre and ranked on audience size (title and size shown), and pitch one an ad deal with script and fee. Its podcaster gets just the deal's id, reads script, fee and your brand, and accepts."
  - by: sponsor
    about: ad deal
    holds: deal number
    steps:
      - read; shows status, impressions
    says:
      - "Subject: How's it going? A sponsor needs only the deal number to see an ad deal's status and impressions."
    sides:
      - step 1: when conceals
        says: ["Competitors trying yours won't even discover that it's a real one.", "Stealth launch? To other brands, your number behaves like one we never gave out."]
      - step 1: when tells_forbidden
        says: ["Juggling brands? We'll say when a number is under a different login, as opposed to plain wrong.", "You'll always know which oops it was: someone else's deal, or no deal."]
  - by: sponsor
    about: ad deal
    steps:
      - list; shows fee, impressions, show.title; filters status
    says:
      - "Subject: All your campaigns, one place. However many hundred ad deals a sponsor runs, slim them to a status and see fee, impressions and the show's title."
  - by: browser
    about: show
    holds: slug
    steps:
      - read; shows title, blurb, artwork; when bookmark
      - list episodes; shows title, release date
    says:
      - "Subject: Your free website. Share one link with your slug in it. From that alone, any browser sees the show's title, blurb and artwork, then its many episodes with title and release date."
  - by: browser
    about: show
    steps:
      - list; shows title, genre; search
    says:
      - "Subject: Get discovered. A browser can search our entire directory of shows with whatever words come to mind, and see title and genre."
  - by: listener
    about: show
    holds: id
    steps:
      - create subscriptions; sets tier
    says:
      - "Subject: Love a show? Back it. The button knows the show's id, so a listener only chooses a tier to start a subscription."
    sides:
      - step 1: when retried
        says: ["On the subway? However often your phone has to try, your card is charged a single time.", "Even if the tap gets sent over and over, you end up paying for just the one."]
      - step 1: when no_retry_key
        says: ["It even works from smart speakers, which can't mark one try from the next, so we don't ask them to. Extras are never billed.", "A stray second sign-up is free and tidied away, so your player needn't, and can't, attach a special one-use code."]
  - by: listener
    about: subscription
    steps:
      - list; shows tier, show.title; where status == 'paying'; when few
      - action cancel
    says:
      - "Subject: You're in control. As a listener you'll find your few paying subscriptions, minus any old ones, with tier and the show's title. Cancel whichever you like."
