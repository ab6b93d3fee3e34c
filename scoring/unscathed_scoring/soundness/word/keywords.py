"""The longest of the standard's lists of keywords (ECMA-376 Part 1, 17.18.2 and 17.18.59)."""

LINE_BORDERS = """
    nil none single thick double dotted dashed dotDash dotDotDash triple thinThickSmallGap
    thickThinSmallGap thinThickThinSmallGap thinThickMediumGap thickThinMediumGap
    thinThickThinMediumGap thinThickLargeGap thickThinLargeGap thinThickThinLargeGap wave doubleWave
    dashSmallGap dashDotStroked threeDEmboss threeDEngrave outset inset
"""
ART_BORDERS = """
    apples archedScallops babyPacifier babyRattle balloons3Colors balloonsHotAir basicBlackDashes
    basicBlackDots basicBlackSquares basicThinLines basicWhiteDashes basicWhiteDots
    basicWhiteSquares basicWideInline basicWideMidline basicWideOutline bats birds birdsFlight
    cabins cakeSlice candyCorn celticKnotwork certificateBanner chainLink champagneBottle
    checkedBarBlack checkedBarColor checkered christmasTree circlesLines circlesRectangles
    classicalWave clocks compass confetti confettiGrays confettiOutline confettiStreamers
    confettiWhite cornerTriangles couponCutoutDashes couponCutoutDots crazyMaze creaturesButterfly
    creaturesFish creaturesInsects creaturesLadyBug crossStitch cup custom decoArch decoArchColor
    decoBlocks diamondsGray doubleD doubleDiamonds earth1 earth2 earth3 eclipsingSquares1
    eclipsingSquares2 eggsBlack fans film firecrackers flowersBlockPrint flowersDaisies
    flowersModern1 flowersModern2 flowersPansy flowersRedRose flowersRoses flowersTeacup flowersTiny
    gems gingerbreadMan gradient handmade1 handmade2 heartBalloon heartGray hearts heebieJeebies
    holly houseFunky hypnotic iceCreamCones lightBulb lightning1 lightning2 mapleLeaf mapleMuffins
    mapPins marquee marqueeToothed moons mosaic musicNotes northwest ovals packages palmsBlack
    palmsColor paperClips papyrus partyFavor partyGlass pencils people peopleHats peopleWaving
    poinsettias postageStamp pumpkin1 pushPinNote1 pushPinNote2 pyramids pyramidsAbove quadrants
    rings safari sawtooth sawtoothGray scaredCat seattle shadowedSquares shapes1 shapes2 sharksTeeth
    shorebirdTracks skyrocket snowflakeFancy snowflakes sombrero southwest stars stars3d starsBlack
    starsShadowed starsTop sun swirligig tornPaper tornPaperBlack trees triangle1 triangle2
    triangleCircle1 triangleCircle2 triangleParty triangles tribal1 tribal2 tribal3 tribal4 tribal5
    tribal6 twistedLines1 twistedLines2 vine waveline weavingAngles weavingBraid weavingRibbon
    weavingStrips whiteFlowers woodwork xIllusions zanyTriangles zigZag zigZagStitch
"""
COMMON_NUMBER_FORMATS = """
    decimal bullet lowerLetter lowerRoman upperLetter upperRoman none
"""
RARE_NUMBER_FORMATS = """
    aiueo aiueoFullWidth arabicAbjad arabicAlpha bahtText cardinalText chicago chineseCounting
    chineseCountingThousand chineseLegalSimplified chosung custom decimalEnclosedCircle
    decimalEnclosedCircleChinese decimalEnclosedFullstop decimalEnclosedParen decimalFullWidth
    decimalFullWidth2 decimalHalfWidth decimalZero dollarText ganada hebrew1 hebrew2 hex
    hindiConsonants hindiCounting hindiNumbers hindiVowels ideographDigital ideographEnclosedCircle
    ideographLegalTraditional ideographTraditional ideographZodiac ideographZodiacTraditional iroha
    irohaFullWidth japaneseCounting japaneseDigitalTenThousand japaneseLegal koreanCounting
    koreanDigital koreanDigital2 koreanLegal numberInDash ordinal ordinalText russianLower
    russianUpper taiwaneseCounting taiwaneseCountingThousand taiwaneseDigital thaiCounting
    thaiLetters thaiNumbers vietnameseCounting
"""
