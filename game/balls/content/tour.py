"""The World Tour: one record for each mission, in the order of play.

After a change, run `make content ONLY=balls`. docs/maintainers/country-balls.md says how to add a mission.

Translators: The World Tour’s missions, each with a title and a one-line story. Titles may be rendered freely.
A region is a round base that holds troops, and an order one sending of troops. Red is an enemy’s name. Words
in capitals are buttons.
"""

from game.balls.content.records import Geography, MissionRecord, RegionRecord
from game.core.text import tr

_EUROPE = (
    MissionRecord(
        "biscay",
        title=lambda: tr("Two Harbors"),
        story=lambda: tr("Red is setting sail, and your harbor is nearly empty."),
        forces="pt:P3 es:P26 fr:N10 gb:R6 ie:R12",
        opponent={"bot": "general", "interval": 90},
        goal={"kind": "everything"},
        stars={"time": 35, "losses": 0},
        teaches="reinforcing",
        geography=Geography(
            lanes="gb-fr ie-pt es-gb",
            at={"gb": (-1.3, 52.6), "pt": (-8.3, 39.3), "es": (-2.6, 40.2)},
            pin=(-7, 45),
        ),
    ),
    MissionRecord(
        "north-sea",
        title=lambda: tr("Smoke on the Water"),
        story=lambda: tr("Two factories have no owner yet, and Red wants them too."),
        forces="nl:N6 be:R8 fr:R14 de:N12+ gb:N8 dk:N4+ no:P18",
        opponent={"bot": "raider", "interval": 20},
        goal={"kind": "factories", "seconds": 30},
        stars={"time": 30, "orders": 9},
        teaches="factories",
        geography=Geography(
            lanes="gb-fr gb-nl gb-no no-dk nl-dk",
            at={"no": (8.5, 60.3), "fr": (1.5, 46.8), "gb": (-2, 53.5), "de": (11, 50.6)},
            pin=(2, 55.5),
        ),
    ),
    MissionRecord(
        "alps",
        title=lambda: tr("The High Pass"),
        story=lambda: tr("Red has two factories. You have the mountains."),
        forces="ch:P24# at:N8 it:P8 fr:P12 de:N6 si:R19+ cz:R19+",
        opponent={"bot": "general", "interval": 62},
        goal={"kind": "hold-out", "ball": "ch", "seconds": 70},
        stars={"balls": 6, "losses": 2},
        teaches="fortresses",
        geography=Geography(at={"fr": (3.6, 46.6), "it": (10.8, 44.3), "de": (9.5, 50.5)}, pin=(9, 46)),
    ),
    MissionRecord(
        "nordics",
        title=lambda: tr("Midnight Sun"),
        story=lambda: tr("The more regions you hold, the more troops a Blitzkrieg gives you."),
        forces="is:P14 no:N4 se:N8 fi:R14 dk:N4 ee:R12 gb:P8",
        opponent={"bot": "general", "interval": 100},
        goal={"kind": "enemies"},
        stars={"time": 30, "orders": 10},
        teaches="blitzkrieg",
        geography=Geography(
            lanes="is-no is-gb gb-no gb-dk no-dk dk-se se-ee fi-ee",
            across=4.8,
            at={"no": (8, 61.4), "se": (17, 62), "fi": (27, 65.5), "is": (-17, 64.8), "gb": (-3, 55)},
            pin=(0, 66),
        ),
    ),
    MissionRecord(
        "baltic",
        # Translators: A keep is a castle’s tower.
        title=lambda: tr("The Amber Keep"),
        story=lambda: tr("The capital has too many troops to attack, until you use an Air Strike."),
        forces="se:N6 fi:R64# ee:N8 lv:N6 lt:N4 pl:N4 dk:P20 de:P10",
        opponent={"bot": "general", "interval": 100, "production": 80},
        goal={"kind": "capital", "ball": "fi", "seconds": 120},
        stars={"time": 30, "orders": 8},
        teaches="air-strike",
        geography=Geography(
            lanes="fi-ee se-dk se-lv se-pl",
            across=4.8,
            at={"se": (15, 59.6), "fi": (25.5, 62.3), "de": (10.5, 51.8)},
            pin=(20, 58.5),
        ),
    ),
    MissionRecord(
        "danube",
        title=lambda: tr("All Together"),
        story=lambda: tr("None of your four regions is strong enough alone."),
        forces="de:N12 cz:P9 at:N16+ sk:P9 hu:P9 ro:N14 bg:R10 si:N12 hr:N12 pl:P9 it:R14 gr:R20#",
        opponent={"bot": "general", "interval": 80, "production": 80},
        goal={"kind": "enemies"},
        stars={"time": 40, "orders": 12},
        teaches="several",
        geography=Geography(
            lanes="it-hr it-gr",
            across=6,
            at={"it": (12.6, 42.8), "hr": (16.6, 44.6), "gr": (22, 39.6)},
            pin=(23, 44.5),
        ),
    ),
)

_SOUTH_AMERICA = (
    MissionRecord(
        "cone",
        title=lambda: tr("Open Pampas"),
        story=lambda: tr("There are no fortresses here, just many roads and two fast enemies."),
        forces="cl:N6 ar:N6 uy:P26 py:N3 bo:Y13 br:N12+ pe:R22",
        opponent={"bot": "raider", "interval": 22},
        goal={"kind": "everything"},
        stars={"time": 35, "losses": 0},
        geography=Geography(
            at={"cl": (-70.8, -30), "br": (-49, -15), "pe": (-74.5, -11), "ar": (-64, -34)}, pin=(-58, -28)
        ),
    ),
    MissionRecord(
        "andes",
        # Translators: The Andes.
        title=lambda: tr("The Long Spine"),
        story=lambda: tr("The capital is at the far end of the continent, and the clock is running."),
        forces="pa:P24 co:N5 ec:N3 pe:N8# bo:Y9 cl:N6 br:Y13 ve:N7+ ar:R36# py:R13",
        opponent={"bot": "raider", "interval": 22},
        goal={"kind": "capital", "ball": "ar", "seconds": 80},
        stars={"time": 35, "no-powers": 0},
        geography=Geography(
            lanes="pa-ec", closed="ar-br", across=5.4, at={"cl": (-71, -31), "ar": (-63, -34)}, pin=(-77, -12)
        ),
    ),
    MissionRecord(
        "amazon",
        title=lambda: tr("A Friend in Need"),
        story=lambda: tr("Your ally sits between two red fortresses. Send it troops to help it hold on."),
        forces="gy:P6 sr:P20 br:N12+ co:N5 tt:N3 pe:N4 ec:A26# bo:R23# pa:R23#",
        opponent={"bot": "general", "interval": 55},
        goal={"kind": "ally", "seconds": 80},
        stars={"balls": 7, "orders": 12},
        geography=Geography(lanes="pa-ec tt-gy tt-pa", at={"br": (-57, -6)}, pin=(-56, -2)),
    ),
    MissionRecord(
        "south-atlantic",
        title=lambda: tr("Message in a Bottle"),
        story=lambda: tr("You can only send troops a few times, so send many at once."),
        forces="br:N8 uy:P28 ar:P14 py:N4+ bo:N5 na:R11 ao:N12 za:N8 ga:R11 ng:R11 gh:R13# sn:N12",
        opponent={"bot": "general", "interval": 85, "production": 90},
        goal={"kind": "few-orders", "orders": 16},
        stars={"time": 45, "orders": 13},
        geography=Geography(
            lanes="br-sn br-ao uy-za sn-gh gh-ng ng-ga ga-ao br-gh",
            closed="ar-br",
            across=6.6,
            at={"br": (-46, -8), "ar": (-67, -38)},
            pin=(-22, -18),
        ),
    ),
    MissionRecord(
        "south-america",
        title=lambda: tr("Wide Awake"),
        story=lambda: tr("If you send all your troops, this enemy will attack the regions you left empty."),
        forces="co:N6+ ve:N4 sr:P10 ec:N4 pe:N8 br:N12+ bo:N8# py:N5 cl:R22 ar:R9 uy:N6 tt:P18",
        opponent={"bot": "general", "interval": 34},
        goal={"kind": "everything"},
        stars={"time": 45, "losses": 1},
        geography=Geography(
            lanes="tt-ve tt-sr",
            closed="ar-br",
            across=6,
            at={"cl": (-71, -32), "ar": (-64, -36), "br": (-50, -10)},
            pin=(-64, -46),
        ),
    ),
)

_NORTH_AMERICA = (
    MissionRecord(
        "isthmus",
        # Translators: A narrow passage.
        title=lambda: tr("The Narrows"),
        story=lambda: tr("Your fortress stands between two enemies, and you have no powers."),
        forces="mx:R15# gt:N6+ bz:N4 sv:N4 hn:P26# ni:N5 cr:N6+ pa:Y14#",
        opponent={"bot": "general", "interval": 74, "allied": False},
        goal={"kind": "no-powers"},
        stars={"time": 35, "losses": 1},
        geography=Geography(
            lanes="bz-hn sv-cr ni-pa", across=5.2, at={"mx": (-95.5, 17.4), "hn": (-86, 15.2)}, pin=(-91, 11)
        ),
    ),
    MissionRecord(
        "antilles",
        title=lambda: tr("Island Hopping"),
        story=lambda: tr("There are three factories, and Red has one of them already."),
        forces="pr:R30 kn:N4 ag:N5 dm:N8+ lc:P6 bb:P20 vc:N4 gd:N8+ tt:N9 ve:R18+",
        opponent={"bot": "general", "interval": 33},
        goal={"kind": "factories", "seconds": 30},
        stars={"time": 45, "orders": 18},
        geography=Geography(
            lanes="pr-kn kn-ag kn-dm ag-dm dm-lc lc-bb lc-vc vc-bb vc-gd gd-tt bb-tt tt-ve gd-ve pr-ve",
            across=6,
            at={"ve": (-65.5, 9.6)},
            pin=(-58, 14),
        ),
    ),
    MissionRecord(
        "caribbean",
        title=lambda: tr("Eye of the Storm"),
        story=lambda: tr("Enemies come from every side. Do not lose your island."),
        forces="cu:P8 jm:P28# ht:P6 do:N6 bs:N8 pr:R19# mx:R19# hn:N4 ni:N6 ve:N8 co:N12+ pa:R19#",
        opponent={"bot": "general", "interval": 48},
        goal={"kind": "hold-out", "ball": "jm", "seconds": 70},
        stars={"balls": 10, "no-powers": 0},
        geography=Geography(
            lanes="mx-cu mx-hn cu-bs cu-jm bs-ht jm-ht do-pr pr-ve jm-ni ni-pa jm-co ht-co",
            across=5.8,
            at={"mx": (-89, 20), "cu": (-80.5, 22.2), "bs": (-76, 25), "ve": (-66.5, 8.5), "co": (-74, 7.5)},
            pin=(-74, 17),
        ),
    ),
    MissionRecord(
        "gulf",
        title=lambda: tr("The Sleeping Giant"),
        story=lambda: tr("Go straight for the capital, or take the big factory first?"),
        forces="us:N20+ mx:R10 cu:N8# bs:N5 gt:R26# bz:R10 hn:N8 ni:N5 jm:P6 ht:N3 do:P24",
        opponent={"bot": "general", "interval": 34},
        goal={"kind": "capital", "ball": "gt", "seconds": 80},
        stars={"time": 40, "losses": 1},
        geography=Geography(
            lanes="us-cu us-bs cu-bs cu-bz cu-jm bz-hn bs-ht jm-ht jm-hn jm-ni bs-do",
            across=6,
            at={"us": (-88, 32.3), "mx": (-99, 21), "cu": (-81.5, 22.5), "bs": (-76, 25.5)},
            pin=(-92, 28),
        ),
    ),
    MissionRecord(
        "north-atlantic",
        title=lambda: tr("The Lighthouse"),
        story=lambda: tr("Your ally is far to the north, and help takes long to arrive."),
        forces="us:N10+ ca:R24 gl:N5 is:A28# ie:N8 gb:Y8 no:Y20 pt:N4 es:N6+ fr:N6 ma:P6 cv:P20",
        opponent={"bot": "general", "interval": 42},
        goal={"kind": "ally", "seconds": 75},
        stars={"balls": 9, "losses": 1},
        geography=Geography(
            lanes="ca-gl gl-is is-no is-ie no-gb gb-fr ie-pt ca-ie us-cv us-pt cv-ma ma-pt ma-es",
            closed="es-ma",
            across=6.4,
            at={"us": (-80, 37), "ca": (-71, 54), "gl": (-44, 67), "no": (10, 62), "ma": (-7, 31)},
        ),
    ),
)

_AFRICA = (
    MissionRecord(
        "cape",
        title=lambda: tr("One Crossing"),
        story=lambda: tr("Your island makes troops fast, but you can only send them a few times."),
        forces="za:R14 na:R9 bw:R16# zw:N10# mz:N6 zm:N12 ao:R12 mw:N6 mg:P34+ ls:N4+",
        opponent={"bot": "general", "interval": 76, "production": 90},
        goal={"kind": "few-orders", "orders": 16},
        stars={"time": 55, "orders": 14},
        geography=Geography(
            lanes="mz-mg", across=5.4, at={"mz": (34.5, -20.5), "za": (22.5, -30), "zm": (26, -14.5)}
        ),
    ),
    MissionRecord(
        "west-africa",
        title=lambda: tr("Four Corners"),
        story=lambda: tr("Your three enemies also fight each other. Let them wear each other down."),
        forces="sn:R20 gw:N4 gn:N8# sl:N4 lr:Y16 ci:N6 gh:P26 tg:P10 bj:N8 ng:U16 mr:N4 ml:N12+ bf:N6",
        opponent={"bot": "general", "interval": 49, "allied": False},
        goal={"kind": "enemies"},
        stars={"time": 45, "losses": 4},
        geography=Geography(
            lanes="gw-sl",
            across=6.4,
            at={"ng": (6.5, 8.5), "mr": (-11, 19), "ml": (-4.5, 15.5)},
            pin=(-9, 13),
        ),
    ),
    MissionRecord(
        "guinea",
        title=lambda: tr("The Rock"),
        story=lambda: tr("Five sea lanes lead to your small island."),
        forces="ng:N8 cm:N10+ gq:P10 ga:P8 cg:N6 st:P32# ao:Y22 bj:R7 gh:R22 cf:R7 td:R17",
        opponent={"bot": "general", "interval": 45},
        goal={"kind": "hold-out", "ball": "st", "seconds": 70},
        stars={"balls": 10, "losses": 3},
        geography=Geography(
            lanes="gh-bj gh-st st-ng st-gq st-ga st-ao",
            across=5.6,
            at={"ao": (15, -8.5), "td": (18, 12.5)},
            pin=(7, 1),
        ),
    ),
    MissionRecord(
        "swahili",
        title=lambda: tr("Trade Winds"),
        story=lambda: tr("You face one clever enemy, and neither of you has powers."),
        forces="ke:N6 tz:N10# ug:N5+ mz:N7 mw:N5 zm:R23 mg:N5 km:N6+ sc:P8 mu:P22",
        opponent={"bot": "general", "interval": 42},
        goal={"kind": "no-powers"},
        stars={"time": 35, "orders": 16},
        geography=Geography(lanes="ke-sc sc-km sc-mu mu-mg mg-km mg-mz km-tz km-mz", across=5.2),
    ),
    MissionRecord(
        "africa",
        title=lambda: tr("Three Furnaces"),
        story=lambda: tr("Deserts and forests lie between the three factories."),
        forces="ma:R20 dz:N6 ly:N10+ eg:Y16 mr:N4 ml:N5 ci:N4 ne:N8 ng:N12+ td:N8 cf:N5 cd:N10# "
        "ao:N8+ tz:N5 ke:N4 na:N4 za:P10 mg:P24",
        opponent={"bot": "general", "interval": 50},
        goal={"kind": "factories", "seconds": 20},
        stars={"time": 65, "losses": 6},
        geography=Geography(lanes="ma-mr ci-ng ng-ao za-mg mg-tz mg-ke", across=6, pin=(20, 22)),
    ),
)

_ASIA = (
    MissionRecord(
        "steppe",
        title=lambda: tr("The Silk Road"),
        story=lambda: tr("The capital is a fortress, and a factory lies behind it."),
        forces="kz:N10 uz:N10# tm:R66# kg:N36# tj:N6 mn:P20 cn:P10+ np:P6 az:R15 ge:R8+",
        opponent={"bot": "general", "interval": 31},
        goal={"kind": "capital", "ball": "tm", "seconds": 90},
        stars={"time": 35, "losses": 0},
        geography=Geography(
            lanes="az-tm az-kz",
            across=6.2,
            at={"cn": (92, 37.5), "mn": (97, 47.5), "kz": (64, 49)},
            pin=(64, 44),
        ),
    ),
    MissionRecord(
        "spice",
        title=lambda: tr("The Strait"),
        story=lambda: tr("This enemy has powers like yours, and your ally is in its way."),
        forces="th:R9 la:R26+ vn:N40# my:N8 sg:A36# id:N8 ph:P8+ pw:P24 tl:N4 pg:P10",
        opponent={"bot": "general", "interval": 37, "powers": True},
        goal={"kind": "ally", "seconds": 75},
        stars={"balls": 7, "losses": 1},
        geography=Geography(
            lanes="vn-ph vn-my my-ph sg-my sg-id th-sg ph-pw pw-pg pw-id tl-pg",
            closed="my-th my-sg",
            across=6,
            at={"my": (114, 3), "id": (114, -3), "vn": (108.5, 13), "la": (103, 20)},
        ),
    ),
    MissionRecord(
        "bengal",
        title=lambda: tr("Monsoon"),
        story=lambda: tr("Whoever takes the big factory controls the bay. Count your orders."),
        forces="in:N18+ lk:N8# mv:P36+ bd:N8 np:R13 bt:R25 th:N10 om:P8 my:R13 id:R13",
        opponent={"bot": "general", "interval": 55},
        goal={"kind": "few-orders", "orders": 16},
        stars={"time": 40, "orders": 13},
        geography=Geography(
            lanes="om-in om-mv mv-lk lk-in lk-id bd-th lk-th",
            across=6.2,
            at={"my": (102.5, 4), "id": (102, -2), "in": (77.5, 20.5)},
        ),
    ),
    MissionRecord(
        "east-asia",
        title=lambda: tr("Workshops of the East"),
        story=lambda: tr("Two enemies with powers want the same three factories."),
        forces="mn:R14 cn:N14+ kr:N6 jp:N10+ ph:N10# vn:N8+ la:P12 th:P24 my:P12 id:N36# pw:Y14",
        opponent={"bot": "general", "interval": 50, "powers": True},
        goal={"kind": "factories", "seconds": 20},
        stars={"time": 30, "losses": 0},
        geography=Geography(
            lanes="cn-kr kr-jp jp-pw jp-ph ph-pw vn-ph vn-my my-ph pw-id",
            across=5.8,
            at={"mn": (105, 45), "cn": (110, 31), "my": (106, 4), "id": (117, -2)},
            pin=(128, 30),
        ),
    ),
    MissionRecord(
        "asia",
        title=lambda: tr("Four Winds"),
        story=lambda: tr("Three enemies fight you, and each other, for the big factory in the middle."),
        forces="tr:R23 az:N6+ kz:N8# uz:N5 tm:N5 om:N4 in:N8+ np:N36# lk:P26 mn:Y23 cn:N14+ kr:N5 "
        "jp:N4 th:N5 vn:N6 ph:U23 id:N6",
        opponent={"bot": "general", "interval": 33, "allied": False},
        goal={"kind": "enemies"},
        stars={"time": 65, "losses": 5},
        geography=Geography(
            lanes="az-kz az-tm om-in om-lk in-lk lk-id lk-th th-vn th-id vn-ph ph-id ph-jp kr-jp cn-kr",
            closed="in-cn",
            across=6.8,
            pin=(100, 46),
        ),
    ),
)

_OCEANIA = (
    MissionRecord(
        "coral",
        title=lambda: tr("Bare Hands"),
        story=lambda: tr("The enemy has both powers. You have neither."),
        forces="au:N14+ nz:P26 pg:N4 sb:N36# vu:N5+ nc:P10 fj:P14 id:N6 tl:R27",
        opponent={"bot": "general", "interval": 33, "powers": True},
        goal={"kind": "no-powers"},
        stars={"time": 30, "losses": 1},
        geography=Geography(
            lanes="tl-au au-pg au-nc au-nz pg-sb sb-vu sb-nc vu-nc vu-fj fj-nz nc-nz",
            across=5.6,
            at={"id": (121, -1.5), "au": (138, -24)},
        ),
    ),
    MissionRecord(
        "polynesia",
        title=lambda: tr("The Last Atoll"),
        story=lambda: tr("A fortress does not stop an Air Strike. Keep help close by."),
        forces="nz:N10+ fj:P14 to:P36# ws:P8+ tv:N5 ck:Y6 pf:Y18# nu:P14 vu:R6 nc:R18#",
        opponent={"bot": "general", "interval": 50, "powers": True},
        goal={"kind": "hold-out", "ball": "to", "seconds": 70},
        stars={"balls": 9, "losses": 3},
        geography=Geography(
            lanes="nz-nc nz-to nz-ck nc-vu vu-fj vu-tv tv-fj tv-ws fj-to ws-to ws-nu to-nu nu-ck ck-pf ws-pf",
            across=5.6,
            at={"nz": (175.5, -38.5)},
            pin=(-174, -20),
        ),
    ),
    MissionRecord(
        "micronesia",
        title=lambda: tr("Stepping Stones"),
        story=lambda: tr("Two fortresses stand in your way, and time is short."),
        forces="ph:R10 pw:R54# fm:N36# gu:R7 mh:N6+ nr:P10 pg:N8 sb:P8 tv:P28 id:N6+",
        opponent={"bot": "general", "interval": 38, "powers": True},
        goal={"kind": "capital", "ball": "pw", "seconds": 90},
        stars={"time": 45, "losses": 1},
        geography=Geography(
            lanes="ph-pw ph-id ph-gu pw-id pw-gu pw-pg gu-fm fm-pg fm-mh fm-nr mh-nr nr-sb nr-tv sb-tv sb-pg",
            across=6,
            at={"id": (122, -2.5)},
            pin=(150, 8),
        ),
    ),
    MissionRecord(
        "pacific",
        title=lambda: tr("Ring of Fire"),
        story=lambda: tr("Two factories are near. The third is on the enemy’s shore."),
        forces="au:N6 nz:P10 id:N5 ph:N5 jp:N8# ca:R25 us:N10+ mx:N6 pe:N5 cl:Y25 fj:P26 pf:N8+ pg:P8 mh:N8+",
        opponent={"bot": "general", "interval": 42, "powers": True},
        goal={"kind": "factories", "seconds": 30},
        stars={"time": 60, "losses": 5},
        geography=Geography(
            lanes="jp-ca jp-ph jp-mh ph-id id-au au-pg au-nz nz-fj pg-fj pg-mh mh-fj mh-us fj-pf "
            "pf-mx pf-pe mx-pe nz-cl",
            across=6.6,
            at={"ca": (-120, 56), "us": (-110, 40)},
            pin=(-176, 22),
        ),
    ),
    MissionRecord(
        "world",
        title=lambda: tr("The Whole World"),
        story=lambda: tr("Take the whole world from two enemies who have both powers."),
        forces="ca:R27# us:N12+ mx:N5 pe:N5 br:N8 ar:N6 gl:N4 gb:N8# es:N8 ng:P12 eg:N6 za:P32+ "
        "kz:Y27# in:P8+ cn:N12+ jp:N8 id:N6 au:P12",
        opponent={"bot": "general", "interval": 36, "powers": True},
        goal={"kind": "everything"},
        stars={"time": 60, "losses": 4},
        geography=Geography(
            lanes="ca-gl gl-gb gb-es us-es mx-pe br-ng ar-za es-ng es-eg eg-in ng-za za-au za-in "
            "in-id cn-jp jp-id id-au",
            closed="in-cn",
            meridian=11,
            across=6.8,
            pin=(125, -44),
        ),
    ),
)

REGION_RECORDS = (
    RegionRecord("europe", lambda: tr("Europe"), 0, _EUROPE),
    RegionRecord("south-america", lambda: tr("South America"), 7, _SOUTH_AMERICA),
    RegionRecord("north-america", lambda: tr("North America"), 16, _NORTH_AMERICA),
    RegionRecord("africa", lambda: tr("Africa"), 25, _AFRICA),
    RegionRecord("asia", lambda: tr("Asia"), 35, _ASIA),
    RegionRecord("oceania", lambda: tr("Oceania and Beyond"), 46, _OCEANIA),
)
