<?xml version="1.0"?>
<ResourceManifest>
  <Resources id="Demo">
    <SetDefaults path="reanim" idprefix="IMAGE_REANIM_"/>
    <Image id="FIREFLY_GLOW" path="Firefly_glow"/>
    <Image id="FIREFLY_WING" path="Firefly_wing"/>
    <Image id="FIREFLY_BULB" path="Firefly_bulb"/>
    <Image id="FIREFLY_BODY" path="Firefly_body"/>
    <Image id="FIREFLY_FEELERS" path="Firefly_feelers"/>
    <Image id="FIREFLY_HEAD" path="Firefly_head"/>
    <Image id="POPPER_LEAF" path="Popper_leaf"/>
    <Image id="POPPER_LEAF_LEFT" path="Popper_leaf_left"/>
    <Image id="POPPER_STEM" path="Popper_stem"/>
    <Image id="POPPER_POT" path="Popper_pot"/>
    <Image id="POPPER_CURL" path="Popper_curl"/>
    <Image id="POPPER_VALVE" path="Popper_valve"/>
    <Image id="POPPER_HORN" path="Popper_horn"/>
    <Image id="POPPER_BELL" path="Popper_bell"/>
    <Image id="POPPER_FACE" path="Popper_face"/>
    <Image id="POPPER_LID" path="Popper_lid"/>
    <Image id="POPPER_LID_HALF" path="Popper_lid_half"/>
    <Image id="POPPER_SEED" path="Popper_seed"/>
    <Image id="ROBOT_KEY" path="Robot_key"/>
    <Image id="ROBOT_ARM_FAR_UPPER" path="Robot_arm_far_upper"/>
    <Image id="ROBOT_ARM_FAR_LOWER" path="Robot_arm_far_lower"/>
    <Image id="ROBOT_HAND_FAR" path="Robot_hand_far"/>
    <Image id="ROBOT_LEG_FAR_UPPER" path="Robot_leg_far_upper"/>
    <Image id="ROBOT_LEG_FAR_LOWER" path="Robot_leg_far_lower"/>
    <Image id="ROBOT_FOOT_FAR" path="Robot_foot_far"/>
    <Image id="ROBOT_LEG_NEAR_UPPER" path="Robot_leg_near_upper"/>
    <Image id="ROBOT_LEG_NEAR_LOWER" path="Robot_leg_near_lower"/>
    <Image id="ROBOT_FOOT_NEAR" path="Robot_foot_near"/>
    <Image id="ROBOT_NECK" path="Robot_neck"/>
    <Image id="ROBOT_BODY" path="Robot_body"/>
    <Image id="ROBOT_ANTENNA" path="Robot_antenna"/>
    <Image id="ROBOT_MOUTH" path="Robot_mouth"/>
    <Image id="ROBOT_JAW" path="Robot_jaw"/>
    <Image id="ROBOT_HEAD" path="Robot_head"/>
    <Image id="ROBOT_EYES" path="Robot_eyes"/>
    <Image id="ROBOT_EYES_OUT" path="Robot_eyes_out"/>
    <Image id="ROBOT_POT" path="Robot_pot"/>
    <Image id="ROBOT_FUNNEL1" path="Robot_funnel1"/>
    <Image id="ROBOT_FUNNEL2" path="Robot_funnel2"/>
    <Image id="ROBOT_FUNNEL3" path="Robot_funnel3"/>
    <Image id="ROBOT_ARM_NEAR_UPPER" path="Robot_arm_near_upper"/>
    <Image id="ROBOT_ARM_NEAR_UPPER2" path="Robot_arm_near_upper2"/>
    <Image id="ROBOT_ARM_NEAR_LOWER" path="Robot_arm_near_lower"/>
    <Image id="ROBOT_HAND_NEAR" path="Robot_hand_near"/>
    <Image id="ROBOT_PUFF" path="Robot_puff"/>
    <Image id="SHOW_BACKDROP" path="Show_backdrop"/>
    <Image id="EFFECT_GLOW" path="Effect_glow"/>
    <Image id="EFFECT_CLOUD" path="Effect_cloud"/>
    <Image id="EFFECT_DROP" path="Effect_drop"/>
    <Image id="EFFECT_SPLAT" path="Effect_splat"/>
    <Image id="EFFECT_RIBBON" path="Effect_ribbon"/>
  </Resources>
</ResourceManifest>
