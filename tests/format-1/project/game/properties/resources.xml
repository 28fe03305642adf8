<ResourceManifest>
<SetDefaults path="reanim" idprefix="IMAGE_REANIM_"/>
<Image id="ZOMBIE_CONE2" path="Zombie_cone2"/>
<Image id="ZOMBIE_CONE3" path="Zombie_cone3"/>
<Image id="ZOMBIE_OUTERARM_UPPER2" path="Zombie_outerarm_upper2"/>
</ResourceManifest>
