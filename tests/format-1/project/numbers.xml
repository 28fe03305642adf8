<ImageString><String id="IMAGE_REANIM_BODY" value="3"/><String id="IMAGE_REANIM_LIMB" value="4"/></ImageString>
